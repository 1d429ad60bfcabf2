-- A pandoc filter that makes a notebook fit for Typst, and keeps the export off the network.

local MARKDOWN = "markdown+raw_tex+latex_macros-yaml_metadata_block-raw_attribute-citations"
local MATH_ENVIRONMENTS = pandoc.List { "equation", "align", "alignat", "aligned", "eqnarray", "gather", "multline", "split", "cases", "array", "pmatrix", "bmatrix" }

local function is_tex(raw) return raw.format == "tex" or raw.format == "latex" end

-- Lab draws an environment as a formula even without dollar signs.
local function from_tex(raw)
  if MATH_ENVIRONMENTS:includes(raw.text:match("^\\begin{(%a+)")) then return pandoc.Math("DisplayMath", raw.text) end
  return pandoc.Str(raw.text:match("^\\%a*command") and "" or raw.text)
end

-- An output comes in several forms. The lowest rank is printed.
local function rank(block)
  if block.t == "Para" then return 1 end -- a picture
  if block.t ~= "RawBlock" then return block.classes and block.classes:includes("json") and 5 or 4 end
  if is_tex(block) or block.format == "markdown" then return 2 end
  return block.text:find("<table") and 3 or 6
end

local function best_form(div)
  if not (div.classes:includes("display_data") or div.classes:includes("execute_result")) then return end
  local best
  for _, block in ipairs(div.content) do
    if not best or rank(block) < rank(best) then best = block end
  end
  if best and best.t == "CodeBlock" and best.text:match("^<IPython%.core%.display%.HTML object>") then
    best = div.content:find_if(function(block) return block.t == "RawBlock" end) or best
  end
  if best and rank(best) == 2 then return pandoc.read(best.text, MARKDOWN).blocks end
  return best
end

-- Keeps what a terminal would show: no colour codes, and only the last state of a progress bar.
local function plain_text(code)
  code.text = code.text:gsub("\27%[[%d;?]*%a", ""):gsub("[^\n]+", function(line)
    return line:gsub("\r+$", ""):match("^.*\r(.*)")
  end)
  return code
end

local anchors = {}
local function note_anchor(element) anchors["#" .. element.identifier] = true end

return {
  { Div = best_form },
  {
    RawBlock = function(raw)
      if is_tex(raw) then return pandoc.Para(from_tex(raw)) end
      return raw.format == "html" and pandoc.read(raw.text, "html").blocks or {}
    end,
    RawInline = function(raw)
      if is_tex(raw) then return from_tex(raw) end
      return raw.format == "html" and pandoc.utils.blocks_to_inlines(pandoc.read(raw.text, "html").blocks) or {}
    end,
  },
  -- Typst refuses a link to a label that is missing, or that is there twice.
  {
    Header = function(header)
      if anchors["#" .. header.identifier] then header.identifier = "" end
      note_anchor(header)
      return header
    end,
  },
  {
    CodeBlock = plain_text,
    Link = function(link)
      if link.target == "" or link.target:match("^#") and not anchors[link.target] then return link.content end
    end,
    Image = function(image)
      if image.src:match("^%a*:?//") then return pandoc.Link(#image.caption > 0 and image.caption or image.src, image.src) end
    end,
    -- A notebook's metadata would become variables of the template.
    Meta = function() return {} end,
  },
}
