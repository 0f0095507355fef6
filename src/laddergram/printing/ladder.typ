// Drawing one page's part of a ladder. A `fit` holds the sizes that were chosen for the whole sheet.

#let rail = 8pt
#let bar = 5pt
#let rail-tip = 12pt
#let outline = 1pt + black
// Each is made once. A pattern made for each rung triples the memory that a page takes.
#let long-run = regex("[^ ]{9,}")
#let closing-gap = regex("(?-u:\\b)[a-z]{1,7} ___[.!?]$")

// Text that is too long for a line, with no space to break at, breaks between any two letters.
#let wrapped(width, body) = block(width: width, {
  show long-run: it => context if measure(it).width > width { it.text.clusters().map(box).join() } else { it }
  body
})

#let boxes(fit, letters, spoken, thick: false, weight: "regular") = figure(alt: spoken, stack(
  dir: ltr,
  ..letters.map(letter => box(
    width: fit.box,
    height: fit.box-height,
    stroke: if thick { 2.6pt } else { 0.9pt },
    inset: (bottom: 0.12 * fit.letter),
    align(center + horizon, text(size: fit.letter, weight: weight, letter)),
  )),
))

#let caption(fit, number, instruction, clue) = {
  set text(size: fit.text)
  let disc = (width: fit.number-width - 14pt, height: fit.text + 7pt, radius: 100%, stroke: 0.9pt)
  grid(
    columns: (fit.number-width, fit.text-width),
    align: horizon,
    if number != none { pad(left: 7pt, box(..disc, inset: (bottom: 1.5pt), align(center + horizon, str(number)))) },
    wrapped(fit.text-width, {
      strong(instruction)
      if instruction != "" and clue != "" { linebreak() }
      show closing-gap: box  // A gap is not left alone on a line.
      clue
    }),
  )
}

// The least height that a rung needs.
#let height-of(fit, words) = {
  let lines = measure(words).height
  bar + if fit.stacked { lines + fit.box-height + 20pt } else { calc.max(lines + 7pt, fit.box-height + 9pt) }
}

#let rung(fit, height, words, letters) = block(width: fit.width, height: height, {
  place(bottom + left, dx: rail / 2, rect(width: fit.ladder - rail, height: bar, stroke: outline))
  if fit.stacked {
    place(top + left, dx: rail, block(height: height - bar - fit.box-height - 6pt, align(horizon, words)))
  } else {
    place(top + left, dx: fit.ladder, block(height: height - bar / 2, align(horizon, words)))
    let rule = line(length: fit.width - fit.ladder - 8pt, stroke: (thickness: 0.6pt, dash: "dotted"))
    place(bottom + right, dy: -bar / 2, rule)
  }
  let lift = if fit.stacked { 6pt } else { calc.min(7pt, (height - bar - fit.box-height) / 2) }
  place(bottom + left, dy: -bar - lift, block(width: fit.ladder, align(center, letters)))
})

// The first rung comes first in the file, for a screen reader, and lowest on the page.
#let ladder(fit, rungs, height) = block(width: fit.width, inset: (bottom: rail-tip), {
  stack(dir: btt, ..rungs)
  for x in (0pt, fit.ladder - rail) {
    place(top + left, dx: x, rect(width: rail, height: height + rail-tip, radius: rail / 2, fill: white, stroke: outline))
  }
})
