// The sheets, and then their keys. The content is what pages.py makes.

#import "fitting.typ": fit-for, most-per-page, usual-per-page, shared, stretched
#import "ladder.typ": boxes, caption, height-of, ladder, rail-tip, rung, wrapped

#let (sheets, paper, large, key) = json(bytes(sys.inputs.content))
#let sizes = if large { (18pt,) } else { (14pt, 13pt, 12pt) }
#let margin = 40pt
#let gap = 10pt

#set document(title: if sheets.len() == 1 { sheets.first().title } else { "Word Ladders" }, date: none)
#set page(paper: if paper == "a4" { "a4" } else { "us-letter" }, margin: (rest: margin, bottom: margin + 8pt))
#set text(font: "Andika", fallback: false, lang: "en", size: sizes.last(), ligatures: false)
#set text(top-edge: 0.8em, bottom-edge: -0.2em)
#set par(leading: 0.2em, spacing: 0pt)
#set block(spacing: 0pt)
#show heading: set block(spacing: 0pt)

#let blank(label) = (label, line(length: 100%, stroke: 0.7pt))

#let word-bank(width, name, words) = block(width: width, stroke: 0.9pt, radius: 6pt, inset: 7pt, {
  strong(name + ":")
  for word in words { [ ] + box(inset: (x: 0.35em), word) }
})

#let top-of(width, sheet, answers, is-key, is-first) = {
  let title = if is-key { "Answer key: " + sheet.title } else { sheet.title }
  let size = if is-first and title.len() < 40 { 26pt } else { 18pt }
  let parts = (wrapped(width, text(size: size, if is-first { heading(text(size: size, title)) } else { strong(title) })),)
  if not is-key {
    let lines = grid(columns: (auto, 5fr, auto, 2fr), gutter: 8pt, align: bottom, ..blank[Name], ..blank[Date])
    parts.insert(0, pad(top: 6pt, bottom: 4pt, lines))
  }
  if is-key and sheet.rows.any(row => row.list_word) { parts.push[Words in thick boxes are on the spelling list.] }
  if is-first and not is-key { parts.push[Start at the bottom. Use each clue to climb up.] }
  for bank in if is-key { () } else { sheet.banks } {
    let words = bank.words.filter(word => if bank.by_page { word in answers } else { is-first })
    if words != () { parts.push(word-bank(width, bank.name, words)) }
  }
  block(width: width, inset: (bottom: gap), stack(spacing: 7pt, ..parts))
}

#let captions-of(sheet, fit) = (
  caption(fit, none, "Start here.", ""),
  ..sheet.rows.enumerate(start: 1).map(((number, row)) => caption(fit, number, row.instruction, row.clue)),
)
#let carry-on(fit, number) = caption(fit, none, "", "Go on from word " + str(number) + ".")

// The largest text that needs no more pages than the rungs do. The key takes the same pages as its sheet.
#let plan(sheet, width, room) = {
  let letters = calc.max(sheet.start.clusters().len(), ..sheet.rows.map(row => row.given.len()))
  let widest = sheet.rows.map(row => row.answer).sorted(key: answer => -answer.len())
  let fullest = widest.slice(0, calc.min(widest.len(), most-per-page))
  let top-height(is-key, is-first) = measure(top-of(width, sheet, fullest, is-key, is-first)).height
  let room-below(is-first) = room - calc.max(top-height(false, is-first), top-height(true, is-first))
  let rooms = (first: room-below(true), later: room-below(false))
  for size in sizes {
    let fit = fit-for(width, letters, sheet.rows.len(), size, large)
    let heights = captions-of(sheet, fit).map(height-of.with(fit))
    let carried = measure(carry-on(fit, 100)).height + 22pt
    let pages = shared(heights, rooms, carried)
    if size == sizes.last() or pages.len() <= calc.ceil(sheet.rows.len() / usual-per-page) {
      return (fit: fit, heights: heights, carried: carried, pages: pages, rooms: rooms)
    }
  }
}

#let letters-of(sheet, fit, i, is-key) = {
  if i == 0 { return boxes(fit, sheet.start.clusters(), "The start word is " + sheet.start, weight: "bold") }
  let row = sheet.rows.at(i - 1)
  if not is-key { return boxes(fit, row.given, row.spoken) }
  let spoken = row.answer + if row.list_word { ", from the spelling list" }
  boxes(fit, row.answer.codepoints(), spoken, thick: row.list_word)
}

#let footer(label, page, pages) = align(right, (
  if label != "" { label },
  if pages > 1 { "Page " + str(page) + " of " + str(pages) },
).filter(part => part != none).join(h(1.5em)))

#let printed(sheet, plan, is-key) = {
  let (fit, pages) = plan
  let captions = captions-of(sheet, fit)
  for (p, indices) in pages.enumerate() {
    let room = if p == 0 { plan.rooms.first } else { plan.rooms.later - plan.carried }
    let heights = stretched(indices.map(i => plan.heights.at(i)), room, fit.box-height + 48pt)
    let rungs = indices.zip(heights).map(((i, h)) => rung(fit, h, captions.at(i), letters-of(sheet, fit, i, is-key)))
    if p > 0 {
      rungs.insert(0, rung(fit + (box-height: 0pt), plan.carried, carry-on(fit, indices.first() - 1), none))
      heights.push(plan.carried)
    }
    page(footer: footer(sheet.label, p + 1, pages.len()), {
      top-of(fit.width, sheet, indices.filter(i => i > 0).map(i => sheet.rows.at(i - 1).answer), is-key, p == 0)
      ladder(fit, rungs, heights.sum())
    })
  }
}

#context {
  let (width, room) = (page.width - 2 * margin, page.height - 2 * margin - 9pt - rail-tip)
  let plans = sheets.map(sheet => plan(sheet, width, room))
  for is-key in if key { (false, true) } else { (false,) } {
    for (sheet, plan) in sheets.zip(plans) { printed(sheet, plan, is-key) }
  }
}
