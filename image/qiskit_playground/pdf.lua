-- A pandoc filter that makes a notebook fit for Typst, and keeps the export off the network.

local MARKDOWN = "markdown-latex_macros-yaml_metadata_block-raw_attribute-citations"
local MATH_ENVIRONMENTS = pandoc.List { "equation", "align", "alignat", "aligned", "eqnarray", "gather", "multline", "split", "cases", "array", "pmatrix", "bmatrix" }

local function is_tex(raw) return raw.format == "tex" or raw.format == "latex" end

-- In Lab, a macro holds for the rest of the notebook, and Dirac's notation needs none.
local macros = {}
for name, body in pairs { ket = "\\left|#1\\right\\rangle", bra = "\\left\\langle#1\\right|", braket = "\\left\\langle#1\\right\\rangle" } do
  for _, each in ipairs { name, (name:gsub("^.", string.upper)) } do
    table.insert(macros, ("\\newcommand{\\%s}[1]{%s}"):format(each, body))
  end
end
local DEFINITIONS = { "\\r?e?newcommand%s*{?\\%a+}?[%[%]%d%s]*%b{}", "\\DeclareMathOperator%s*%b{}%s*%b{}" }

-- Returns the text without its definitions.
local function learn_macros(text)
  text = text:gsub("\\def%s*(\\%a+)([#%d]*)%s*{", function(name, parameters)
    return ("\\newcommand{%s}[%d]{"):format(name, #parameters // 2)
  end)
  for _, pattern in ipairs(DEFINITIONS) do
    text = text:gsub(pattern, function(definition)
      table.insert(macros, definition)
      return ""
    end)
  end
  return text
end

local function with_macros(math)
  local formula = learn_macros(math.text):gsub("\\\\%s*(\\end{)", "%1")
  if not formula:find("%S") then return {} end
  math.text = table.concat(macros) .. " " .. formula
  -- A formula that cannot be typeset is printed as it was typed.
  if pandoc.log.silence(pandoc.write, pandoc.Pandoc { math }, "typst")[1] then return pandoc.Code(formula) end
  return math
end

-- Lab draws an environment as a formula even without dollar signs.
local function from_tex(raw)
  if MATH_ENVIRONMENTS:includes(raw.text:match("^\\begin{(%a+)")) then return pandoc.Math("DisplayMath", raw.text) end
  return pandoc.Str(learn_macros(raw.text))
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
  if not best or rank(best) ~= 2 then return best end
  -- An empty line would end a formula.
  return pandoc.read(is_tex(best) and best.text:gsub("\n%s*\n", "\n") or best.text, MARKDOWN).blocks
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
    Math = with_macros,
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
