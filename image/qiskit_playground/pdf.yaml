# How pdf.py runs pandoc.
from: ipynb+raw_tex+tex_math_double_backslash
pdf-engine: typst
filters: ["${.}/pdf.lua"]
include-in-header: ["${.}/pdf.typ"]
variables:
  papersize: a4
  margin: {x: 2cm, y: 2cm}
  page-numbering: "1"
