// The teacher's script for a week of chains, in the largest type that keeps it to one page.

#import "style.typ": bold, height, large, spoken-in, title-of, width, wrapped

#let sizes = if large { (14pt,) } else { (12pt, 11pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt) }
#let (gutter, air) = (0.6, 0.2)  // In ems: between two columns, and around a line.
#let ems(words, weight: "regular") = measure(text(size: 10pt, weight: weight, words)).width / 10pt
#let widest-letter = 0.6  // In ems, on average over a sentence. One that must fit its column is not measured.

// The air is in the text's own height, since an inset would wrap each cell in two more blocks.
#let chain-table(chain, columns) = table(
  columns: columns,
  inset: 0pt,
  column-gutter: gutter * 1em,
  stroke: none,
  table.header(table.cell(colspan: 4, fill: luma(228), inset: (x: 0.3em, y: air / 2 * 1em), {
    if chain.label != "" { bold(chain.label + ". ") }
    chain.purpose
  })),
  ..for (number, line) in chain.lines.enumerate() {
    let (before, word, after) = line.sentence
    (align(right, if number > 0 { str(number) + "." }), line.say, bold(line.answer), before + underline(word) + after)
  },
)

#let script-page(script, above: none) = {
  let lines = script.chains.map(chain => chain.lines).join()
  let widest(column, weight) = calc.min(26, calc.max(..for line in lines { (ems(line.at(column), weight: weight),) }))
  let fixed = (1.6, widest("say", "regular"), widest("answer", "bold"))
  let sentences = for line in lines { (line.sentence.join(),) }
  let (title, tiles) = (13pt, if script.rule != "" { script.rule + "  " } + bold(script.tiles_label + " ") + script.tiles)
  let needs(size) = {
    let room = calc.max(1, width / size - fixed.sum() - 3 * gutter)
    let counts = for words in sentences { (if words.len() * widest-letter < room { 1 } else { calc.max(1, calc.ceil(ems(words) / room)) },) }
    let rows = counts.sum() * (1 + air)
    let head = calc.ceil(ems(script.title, weight: "bold") * title / width) * 1.2 * title
    head + (rows + script.chains.len() * (1.3 + 2 * air) + 1.2 * calc.ceil(ems(tiles) * size / width) + 0.4) * size
  }
  let size = sizes.find(size => lines.len() * (1 + air) * size <= height and needs(size) <= height)
  // What no size keeps to a page is set at a size that is easy to read.
  if size == none { size = sizes.at(2, default: sizes.last()) }
  set text(..spoken-in(script.lexicon))
  page({
    above
    title-of(script.title, title, true)
    set text(size: size)
    v(0.3em)
    wrapped(width, size, script.rule + script.tiles, tiles)
    set text(top-edge: (0.8 + air / 2) * 1em, bottom-edge: -(0.2 + air / 2) * 1em)
    set par(leading: 0pt)
    for chain in script.chains {
      v(0.3em)
      block(breakable: chain.lines.len() > 21, chain-table(chain, (..fixed.map(wide => wide * size + 0.1pt), 1fr)))
    }
  })
}
