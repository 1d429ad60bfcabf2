// The look of an exported notebook. Code is small enough for lines of 100 characters, and a circuit's lines touch.
#show raw.where(block: true): set text(size: 8pt)
#show raw.where(block: true): set par(justify: false, leading: 0.4em)
#show raw.where(block: true, lang: "python"): set block(fill: luma(245), inset: 6pt, radius: 2pt, width: 100%)
// A word that is longer than a line would run off the page.
#show raw.where(block: true): code => {
  show regex("[!-~]{100}"): word => word.text + sym.zws
  code
}
#show figure: set block(breakable: true)
#show link: underline
