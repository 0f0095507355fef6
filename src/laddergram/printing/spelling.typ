// A spelling page or its key: short ladders and single words, read down one or two columns.
// recipes/spelling/page_fit.py estimates the same heights.

#import "art.typ": drawing, drawn, num, point, round-ended, stroked
#import "boxes.typ": boxes
#import "captions.typ": kept-together
#import "head.typ": foot-of, head-of, height-of-all, placed, without-rows
#import "style.typ": bold, footer, height, large, measures, points, say, second-of, spoken-in, width, wrapped

#let (gutter, rails, gap, lift) = ("list_gutter", "list_rails", "list_gap", "list_lift").map(points)
#let (air, apart) = ("list_air", "list_apart").map(points)
#let most-stretch = 24pt
#let rail = 3pt

#let fit-for(sheet, (size, box-width, box-height), lowest, is-crowded) = {
  let span = calc.max(..sheet.rows.map(row => calc.max(row.boxes.span, if row.start == none { 0 } else { row.start.boxes.span })))
  let halved = (width - gutter) / 2 - rails
  let columns = if span * measures.list_narrowest * lowest * 1pt <= halved and not large { 2 } else { 1 }
  let inner = if columns == 2 { halved } else { width - rails }
  let (wide, high) = (calc.min(box-width * 1pt, inner / span), box-height * 1pt)
  let letter = calc.max(size * 1pt, calc.min(if sheet.lined { 0.72 } else { 0.66 } * high, wide))
  (is-crowded: is-crowded, second_language: sheet.second_language, text: size * 1pt, columns: columns, inner: inner, beside: inner - span * wide - gap, boxes: (width: wide, height: high, letter: letter, lined: sheet.lined, framed: true))
}

// A row's words, which stand beside its boxes as far as the widest word leaves room: (body, its height) above them, and beside them.
// The clue has a line of its own, unless the page is crowded and that would cost a line.
#let words-for(fit, row, is-key) = {
  let second = if row.second != "" { second-of(fit.second_language, row.second) }
  let clue = if is-key and row.note != "" { row.note } else { row.clue }
  let room = fit.inner - row.boxes.span * fit.boxes.width - gap
  let set-in(room, instruction, clue) = if instruction + clue == "" { (none, 0pt) } else {
    let joined(instruction, between, clue) = {
      let words = if instruction != "" { bold(instruction) + second + if clue != "" { between } } + clue
      let body = wrapped(room, fit.text, instruction + " " + clue, text(size: fit.text, words))
      (body, measure(body).height)
    }
    let apart = joined(kept-together(instruction), "\n", kept-together(clue))
    if fit.is-crowded { (apart, joined(instruction, " ", clue)).sorted(key: array.last).first() } else { apart }
  }
  let nothing = (none, 0pt)
  if fit.beside >= measures.list_room_for_both * fit.text { (nothing, set-in(room, row.instruction, clue)) }
  else if fit.beside >= measures.list_room_for_instruction * fit.text { (set-in(fit.inner, "", clue), set-in(room, row.instruction, "")) }
  else { (set-in(fit.inner, row.instruction, clue), nothing) }
}

#let sized(fit, row, is-key) = {
  let (above, beside) = words-for(fit, row, is-key)
  let start = if row.start == none { 0pt } else { measures.list_start * fit.text + apart }
  let top = if above.first() == none { 0pt } else { above.last() + lift }
  let body = calc.max(fit.boxes.height, beside.last())
  (row: row, above: above.first(), beside: beside, start: start, top: top, body: body, height: start + top + body + air)
}

// The rows in columns no taller than their rooms allow. If `whole`, no ladder is split that a column could hold.
#let flowed(cells, room-of, whole) = {
  let runs = ()
  for cell in cells {
    if whole and runs != () and cell.row.start == none and not cell.row.also { runs.last().push(cell) } else { runs.push((cell,)) }
  }
  let (columns, used) = (((),), 0pt)
  for run in runs {
    let is-too-tall = run.map(cell => cell.height).sum() > room-of(columns.len())
    for piece in if is-too-tall { run.map(cell => (cell,)) } else { (run,) } {
      let tall = piece.map(cell => cell.height).sum()
      if used + tall > room-of(columns.len() - 1) and columns.last() != () { columns.push(()); used = 0pt }
      columns.last() += piece
      used += tall
    }
  }
  columns
}

// The largest size that takes one side, or for the youngest two. Then the columns are made as even as they can be.
#let plan(sheet, is-key) = {
  let answers = sheet.rows.map(row => row.answer)
  let rooms = (true, false).map(is-first => height - height-of-all(head-of(without-rows(sheet), answers, is-key, is-first)) - height-of-all(foot-of(without-rows(sheet))))
  let sizes = if large { ((18, 30, 38),) } else if sheet.lined { measures.young_list_sizes } else { measures.list_sizes }
  let tries = for sides in if sheet.lined { (1, 2) } else { (1,) } {
    sizes.map(size => (sides, size, true, false))
    for whole in (true, false) { ((sides, sizes.last(), whole, not large),) }
  }
  // The page was planned for one language, so two may need smaller type.
  if sheet.second_language != "" and not large {
    let smaller = (10, 9, 8.5).map(size => (1, (size, ..sizes.last().slice(1)), false, true))
    tries = tries.slice(0, sizes.len() + 2) + smaller + tries.slice(sizes.len() + 1)
  }
  for (tried, (sides, size, whole, is-crowded)) in tries.enumerate(start: 1) {
    let fit = fit-for(sheet, size, sizes.last().last(), is-crowded)
    let cells = sheet.rows.map(row => sized(fit, row, is-key))
    let room-of(column) = rooms.at(if column < fit.columns { 0 } else { 1 })
    let columns = flowed(cells, room-of, whole)
    let count = calc.ceil(columns.len() / fit.columns) * fit.columns
    if count > sides * fit.columns and tried < tries.len() { continue }
    let ends(columns) = columns.filter(column => column.first().row.start == none and not column.first().row.also).len()
    for percent in range(96, 30, step: -4) {
      let evener = flowed(cells, column => room-of(column) * percent / 100, whole)
      if evener.len() > count or ends(evener) > ends(columns) and whole { break }
      columns = evener
    }
    return (fit, columns, room-of)
  }
}

// A narrow ladder beside a run of rows holds their numbers. A word on no ladder has a ring.
#let frame(cells, stretch) = {
  let (y, solid, feet) = (0pt, "", ())
  let wide = rails - gap
  for (i, cell) in cells.enumerate() {
    let (top, foot) = (y + cell.start, y + cell.height + stretch)
    if cell.row.also {
      solid += "M" + point(wide / 2, (top + foot) / 2 - 10pt) + round-ended(wide, 20pt)
    } else {
      if cell.row.start != none or i == 0 { feet.push((top: y + if cell.row.start != none { apart } else { 0pt })) }
      feet.last().foot = foot - 1pt
      for bar in (foot - 5pt, ..if cell.row.start != none { (top - 3pt,) }) {
        solid += "M" + point(rail, bar) + "H" + num(wide - rail) + "m0-2.5H" + num(rail)
      }
    }
    y = foot
  }
  for (top, foot) in feet {
    for x in (rail / 2, wide - rail / 2) { solid += "M" + point(x, top) + round-ended(rail, foot - top) }
  }
  drawing(wide, y, stroked(0.8, solid))
}

#let column(fit, cells, x, y, stretch, is-key, language) = {
  drawn(x, y, frame(cells, stretch))
  let left = x + rails
  for cell in cells {
    let (row, beside) = cell
    if row.start != none {
      let size = 1.3 * fit.text
      place(dx: left, dy: y + apart, text(size: fit.text, say(language, "start_with")) + h(0.5em) + text(size: size, tracking: 1pt, bold(row.start.answer)))
    }
    let number = text(size: calc.min(fit.text, 12pt) + if large { 6pt } else { 0pt }, str(row.number))
    let middle = y + (cell.start + cell.height + stretch) / 2 - if row.also { 0pt } else { 4pt }
    place(dx: x + (rails - gap - measure(number).width) / 2, dy: middle - measure(number).height / 2 - 0.75pt, number)
    let top = y + cell.start + stretch / 4
    if cell.above != none { place(dx: left, dy: top, cell.above) }
    top += cell.top
    if beside.first() != none {
      place(dx: left + row.boxes.span * fit.boxes.width + gap, dy: top + (cell.body - beside.last()) / 2, beside.first())
    }
    let (letters, spoken, look) = {
      if not is-key { (row.given, row.spoken, if fit.boxes.lined { "traced" } else { "plain" }) }
      else { (row.letters, if row.list_word { say(language, "list_word", word: row.answer) } else { row.answer }, "plain") }
    }
    boxes(left, top + (cell.body - fit.boxes.height) / 2, fit.boxes, row.boxes, letters, spoken, look, is-key and row.list_word)
    y += cell.height + stretch
  }
}

#let spelling-pages(sheet, is-key: false) = {
  set text(..spoken-in(sheet.lexicon))
  let (fit, columns, room-of) = plan(sheet, is-key)
  let sides = columns.chunks(fit.columns)
  for (p, side) in sides.enumerate() {
    let (head, foot) = (head-of(without-rows(sheet), side.join().map(cell => cell.row.answer), is-key, p == 0), foot-of(without-rows(sheet)))
    let spare = side.map(cells => (room-of(p * fit.columns) - cells.map(cell => cell.height).sum()) / cells.len())
    let stretch = calc.clamp(calc.min(..spare).pt(), 0, most-stretch.pt()) * 1pt
    page({
      placed(0pt, head)
      for (i, cells) in side.enumerate() {
        column(fit, cells, i * (width + gutter) / 2, height-of-all(head) + 2pt, stretch, is-key, sheet.lexicon)
      }
      placed(height + 6pt - height-of-all(foot), foot)
      footer(sheet.label, if sides.len() > 1 { say(sheet.lexicon, "page_of", page: p + 1, pages: sides.len()) })
    })
  }
}
