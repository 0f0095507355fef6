// Choosing the sizes for a sheet, and sharing its rungs among pages.
//
// A ladder is narrow, with its words beside it, or as wide as the page, with its words inside it. Long answers need
// the wide one: there an instruction can run on above the boxes, and a clue has all the room that its own boxes leave.

#import "captions.typ": phrase-height
#import "style.typ": large, measures, points, sizes, width

#let rail = points("rail")
#let inset = 6pt  // Between a wide ladder's boxes and its rail.
#let lift = 4pt  // Between boxes and the words above them.
#let clear = 10pt  // Between boxes and the words beside them.
#let most-per-page = (clues: 12, sounds: 12, pictures: 6)
#let long-span = 6  // In boxes.
#let least-column = 10  // In ems. Words with less room than this beside their boxes stand above them.

// The ways to set a sheet, from the best: (the ladder, its text, the most that a box is wide, its manner).
// A "neat" way is taken only if few lines wrap. A "tight" one is for a crowded page.
#let ways(layout, lined, span, rungs, has-second) = {
  let either(size, box) = (("narrow", size, box, "plain"), ("wide", size, box, "plain"))
  if layout == "pictures" { return either(18pt, 66pt) }
  if layout == "sounds" { return sizes.map(size => either(size, if rungs <= 7 { 44pt } else { 38pt })).join() }
  if large { return either(18pt, if lined { 42pt } else { 40pt }).slice(if span > long-span { 1 } else { 0 }) }
  let (usual, least) = (if lined { 35pt } else { 32pt }, sizes.last())
  if lined and span <= 4 { (("narrow", if rungs <= 6 { 16pt } else { 14pt }, 46pt, "neat"),) }
  if rungs <= 6 { (("narrow", 16pt, 42pt, "neat"),) }
  if rungs <= 7 { (("narrow", 14pt, 38pt, "neat"),) }
  (("narrow", 14pt, usual, "neat"), ("narrow", 13pt, usual, "neat"))
  if span > long-span { if rungs <= 6 { (("wide", 14pt, 38pt, "plain"),) } + (("wide", 14pt, usual, "plain"), ("wide", 13pt, usual - 2pt, "plain")) }
  else { (("narrow", 14pt, usual, "plain"), ("narrow", 13pt, usual, "plain")) }
  (("narrow", least, usual, "plain"), ("wide", least, 28pt, "plain"), ("narrow", least, usual, "tight"))
  for box in if lined { (usual, 28pt, 24pt) } else { (28pt, 25pt, 22pt, 19pt, 17pt).slice(if span > 10 { 1 } else { 0 }) } { (("wide", least, box, "tight"),) }
  // Two languages take more room, and the page must still be one.
  if has-second { for size in (11pt, 10pt, 9.5pt) { (("wide", size, if lined { 28pt } else { 21pt }, "tight"),) } }
}

// The sizes that one of the ways gives, or none if its ladder is too narrow for boxes that a child can write in.
#let fit-for(layout, lined, span, rungs, (ladder, size, most, manner)) = {
  let (is-wide, tight, is-clued) = (ladder == "wide", manner == "tight", layout == "clues")
  let number-width = points("number_width") + size * if rungs < 100 { measures.number_ems } else { 1.75 }
  let (padding, inner) = (2 * rail + 16pt, width - 2 * rail - number-width - inset)
  let room = {
    if not is-wide { width * if not is-clued { 0.6 } else if large { 0.52 } else { 0.48 } - padding }
    else { calc.min(inner, calc.max(span * if large { 28pt } else { 22pt }, inner - clear - (least-column + 1) * size)) }
  }
  let box = calc.floor(calc.min(most, room / span).pt()) * 1pt  // So that many sheets share their drawings of boxes.
  if not is-wide and box < if is-clued and not large { 0.87 * most } else { 28pt } { return none }
  let (lowest, highest) = {
    if layout == "pictures" { (calc.max(box, 58pt),) * 2 }
    else if layout == "sounds" or large { (if layout == "sounds" { 38pt } else if lined { 42pt } else { 34pt }, box) }
    else if lined { (if tight { 32pt } else { 35pt }, calc.max(box, 35pt)) }
    else if tight { (19pt, 24pt) }  // Any more room goes between the rows.
    else { (calc.max(26pt, calc.floor(0.85 * box.pt()) * 1pt), calc.max(box, 30pt)) }
  }
  let ladder = if is-wide { width } else { calc.max(4, span) * box + padding }
  (
    is-wide: is-wide,
    is-pictured: layout == "pictures",
    box: box,
    lowest: lowest,  // A box is as much higher than this as the page allows,
    highest: calc.max(lowest, highest),  // up to this.
    lined: lined,
    bare-start: tight and not lined,  // Whether the start word may go without boxes.
    picture: if layout == "pictures" { 76pt } else { calc.max(lowest, calc.min(highest, 38pt)) + 4pt },
    bar: if tight { 3pt } else { 5pt },
    air: if tight { 5pt } else if layout == "pictures" { 12pt } else if layout == "sounds" { 6pt } else if is-wide { 10pt } else { 8pt },
    tip: if tight { 2pt } else { 9pt },  // How far the rails reach below the lowest bar.
    apart: points("between_ladders"),
    ladder: ladder,
    text: size,
    number-width: number-width,
    text-width: if is-wide { inner } else { width - number-width - ladder },
  )
}

// How each caption is set out. `lines` has each phrase, its width and how far down it stands;
// `words` is how high they all are, and `over` how much of that is above the boxes.
#let cells-of(fit, captions) = {
  let (size, gap) = (fit.text, measures.leading * fit.text)
  for (role, phrases, span, has-picture) in captions {
    let whole = fit.text-width - if has-picture { fit.picture + 6pt } else { 0pt }
    let beside = if fit.is-wide { whole - span * fit.box - clear } else { whole }
    let (lines, y, over) = ((), 0pt, 0pt)
    for phrase in phrases {
      let wide = phrase.ems * size
      let is-over = fit.is-wide and wide > beside and (lines.len() + 1 < phrases.len() or beside < least-column * size)
      let room = if is-over { whole } else { beside }
      lines.push((phrase, room, y))
      y += if wide <= room { size } else { phrase-height(phrase, size, room) }
      if is-over { over = y + lift }
      y += gap
    }
    ((role: role, lines: lines, words: calc.max(0pt, y - gap), over: over, picture: if has-picture { fit.picture - 4pt } else { 0pt }),)
  }
}

#let bare-height = 11pt

// The least room for each row, when boxes are so high. A start word's may be lower.
#let needs(fit, cells, high, start-high) = for cell in cells {
  let box = if cell.role == "start" { start-high } else { high }
  (fit.bar + fit.air + calc.max(cell.over + box, cell.words - 1pt, cell.picture - fit.air / 2),)
}

// The boxes' greatest height on a page, the start word's, and the room that the rows then need.
#let grown(fit, cells, room) = {
  let high = fit.highest
  while true {
    let heights = needs(fit, cells, high, high)
    if heights.sum() <= room { return (high, high, heights) }
    if fit.bare-start and high <= 24pt {
      heights = needs(fit, cells, high, bare-height)
      if heights.sum() <= room or high == fit.lowest { return (high, bare-height, heights) }
    }
    if high == fit.lowest { return (high, high, heights) }
    high = calc.max(fit.lowest, high - 2pt)
  }
}

// Fill each page up to a share of its room. `carried` is the height of the row that a page must begin with, by first row.
#let filled(heights, carried, rooms, most, share) = {
  let pages = ((),)
  let used = 0pt
  for (i, height) in heights.enumerate() {
    let room = if pages.len() == 1 { rooms.first } else { rooms.later }
    if (used + height > share * room and pages.last() != ()) or pages.last().len() == most {
      pages.push(())
      used = carried.at(i)
    }
    pages.last().push(i)
    used += height
  }
  pages
}

// The fewest pages, filled as evenly as they can be, so that no rung is stranded on the last.
#let shared(..sheet) = {
  let best = filled(..sheet, 1)
  let (low, high) = (0, 1)
  for _ in range(if best.len() > 1 { 7 } else { 0 }) {
    let share = (low + high) / 2
    let pages = filled(..sheet, share)
    if pages.len() == best.len() { (best, high) = (pages, share) } else { low = share }
  }
  best
}

// Rows grow toward one height, to use the room that is left.
#let evened(heights, room, tallest) = {
  let (even, left) = (tallest, room)
  for (i, height) in heights.sorted().rev().enumerate() {
    even = calc.min(tallest, left / (heights.len() - i))
    if height <= even { break }
    left -= height
  }
  let spare = room - heights.map(height => calc.max(height, even)).sum()
  let air = calc.clamp(spare.pt() / heights.len(), 0, 10) * 1pt
  for height in heights { (calc.max(height + air, even),) }
}

// In a wide ladder the start word has nothing above its boxes, so it leaves the spare room to the rungs.
#let stretched(fit, cells, heights, room, tallest) = {
  if not fit.is-wide or cells.first().role != "start" or cells.len() == 1 { return evened(heights, room, tallest) }
  let start = heights.first() + calc.max(0pt, room - heights.sum()) / heights.len()
  (calc.min(start, tallest), ..evened(heights.slice(1), room - start, tallest))
}
