// What stands above and below a sheet's ladders. Each is a list of parts: (height, content).
// No heading or grid is measured: that would make Typst lay the whole document out twice.

#import "captions.typ": kept-together
#import "style.typ": bold, box-number, large, ornament, page-title, points, qr-code, say, sizes, title-of, width, wrapped

#let ornament-size = 44pt

#let part(body, measured: none) = (measure(if measured == none { body } else { measured }).height + points("below_head_part"), body)
#let height-of-all(parts) = parts.map(array.first).sum(default: 0pt)

#let placed(top, parts) = for (height, body) in parts {
  place(dy: top, body)
  top += height
}

#let name-and-date(sheet, indent, width) = {
  let blank(share) = box(width: share, line(length: 100%, stroke: 0.7pt))
  let name = if sheet.pupil == "" { blank(5fr) } else { box(width: 5fr, layout(room => {
    text(size: text.size * calc.min(1, 0.95 * room.width / measure(bold(sheet.pupil)).width), bold(sheet.pupil))
  })) }
  let blanks = [#say(sheet.lexicon, "name")~~#name~~#say(sheet.lexicon, "date")~~#blank(2fr)]
  (sizes.last() + points("name_line"), pad(left: indent, top: 4pt, block(width: width - indent, blanks)))
}

// A book's week and day. Each week's first is the heading that the contents and the bookmarks name in full.
#let dated(sheet, is-first, width) = {
  let date = text(size: sizes.last(), weight: "bold", sheet.label)
  let opening = {
    show heading: date
    heading(level: 1, sheet.opens)
  }
  ((0pt, pad(top: 4pt, if is-first and sheet.opens != "" { opening } else { date })), name-and-date(sheet, measure(date).width + 16pt, width))
}

#let titled(title, size, is-heading, room) = {
  part(title-of(title, size, is-heading, room: room), measured: title-of(title, size, false, room: room))
}

#let numbered(steps) = part(block(width: width, inset: (y: 8pt), text(size: if large { 18pt } else { 16pt }, {
  steps.enumerate(start: 1).map(((number, step)) => bold(str(number) + ". ") + step).map(par).join(v(7pt))
})))

#let panel(name, items, width) = part(block(width: width, stroke: 0.9pt, radius: 6pt, inset: points("panel_inset"), {
  bold(name)
  for item in items { "\u{a0}\u{a0} " + item }
}))

#let rule-panel(rule, width) = part(block(width: width, stroke: (left: 3pt), inset: (left: 8pt, y: 2pt), wrapped(width - 8pt, sizes.last(), rule, bold(rule))))

#let line-of(words, width: width) = if words != "" { (part(wrapped(width, sizes.last(), words, words)),) }

#let for-family(sheet, words, width: width) = if words != "" {
  (part(block(width: width, text(size: if large { 18pt } else { 10.5pt }, lang: sheet.second_language, region: none, words))),)
}

// The question, and beside it or below it a numbered box for each letter of the answer.
#let riddle-panel(riddle, is-key, lined, width) = {
  let riddle-box = if large or lined { 32pt } else { 27pt }
  let cells = riddle.boxes.map(((letter, number)) => if number == 0 { box(width: 9pt, height: riddle-box, align(center + horizon, letter)) } else {
    box(width: riddle-box, height: riddle-box, stroke: 0.9pt, {
      place(dx: 2pt, dy: 2pt, box-number(number))
      if is-key { align(center + horizon, text(size: 0.64 * riddle-box, letter)) }
    })
  })
  let wide = riddle.boxes.map(((_, number)) => if number == 0 { 9pt } else { riddle-box }).sum()
  let answer = if is-key { cells.join() } else { pdf.artifact(cells.join()) }
  let (inner, beside) = (width - 14pt, wide < 0.5 * width)
  let asked = kept-together(riddle.question)
  let question = wrapped(if beside { inner - wide - 10pt } else { inner }, sizes.last(), asked, {
    show regex("[a-z-]*-___[a-z-]*|___-[a-z-]+"): box  // A word with a gap in it stays on one line.
    bold(asked)
  })
  let tall = measure(question).height
  let room = if beside { calc.max(tall, riddle-box) } else { tall + 5pt + measure(block(width: inner, answer)).height }
  part(block(width: width, height: room + 12pt, stroke: 1.6pt, radius: 9pt, inset: (x: 7pt, y: 6pt), {
    place(if beside { horizon } else { top }, question)
    place(if beside { right + horizon } else { bottom }, answer)
  }))
}

#let head-within(width, sheet, answers, is-key, is-first) = {
  let title = if is-key { say(sheet.lexicon, "key_title", title: sheet.title) } else { sheet.title }
  let is-adorned = is-first and sheet.ornament != "" and not is-key and sheet.code == none
  let beside-picture = if is-adorned { width - ornament-size - 6pt } else { width }
  if sheet.layout in ("shared", "sounds") and title.len() < 24 and not (is-key or large or sheet.week != none) {
    // A crowded page has its title beside the name.
    ((0pt, title-of(title, 16pt, is-first)), name-and-date(sheet, measure(text(size: 16pt, bold(title))).width + 14pt, width))
  } else {
    if sheet.steps != () {
      return ((32pt, page-title(title)), numbered(sheet.steps))
    }
    if not is-key { if sheet.week != none { dated(sheet, is-first, width) } else { (name-and-date(sheet, 0pt, width),) } }
    if is-adorned { ((0pt, move(dx: width - ornament-size, ornament(sheet.ornament, ornament-size))),) }
    let size = if is-first and sheet.layout != "shared" and title.len() < if is-adorned { 34 } else { 40 } { 26pt } else { 18pt }
    if is-key or sheet.layout != "pictures" { (titled(title, size, is-first, beside-picture),) }
  }
  if is-first and not is-key {
    let clear = if sheet.layout == "shared" { width } else { beside-picture }  // The picture reaches below the title.
    line-of(sheet.directions, width: clear) + for-family(sheet, sheet.second_directions, width: width)
  }
  if is-first and sheet.riddle != none { (riddle-panel(sheet.riddle, is-key, sheet.lined, width),) }
  if is-key {
    if sheet.is_test { line-of(say(sheet.lexicon, "read_out")) + line-of(sheet.rule) }
    if sheet.rows.any(row => row.list_word) { line-of(say(sheet.lexicon, "thick_boxes")) }
  } else {
    if is-first and sheet.rule != "" and not sheet.is_test { (rule-panel(sheet.rule, width),) }
    for bank in sheet.banks {
      let words = bank.words.filter(word => if bank.by_page { word in answers } else { is-first or sheet.layout == "shared" })
      if words != () { (panel(bank.name, words, width),) }
    }
    if sheet.meanings != () { (panel(say(sheet.lexicon, "word_parts"), sheet.meanings.map(((part, meaning)) => box(bold(part) + " = " + meaning)), width),) }
  }
}

// A QR code stands at the top right, with the clear space around it that a camera needs.
#let head-of(sheet, answers, is-key, is-first) = {
  if sheet.code == none or is-key or not is-first { return head-within(width, sheet, answers, is-key, is-first) }
  let (side, clear) = (sheet.code.side * 1pt, 8pt)
  let beside = head-within(width - side - clear, sheet, answers, is-key, is-first)
  (..beside, (calc.max(0pt, side + clear - height-of-all(beside)), move(dx: width - side, dy: -height-of-all(beside), qr-code(sheet.code))))
}

#let upside-down(words) = if words != "" { (part(pdf.artifact(block(width: width, align(right, rotate(180deg, reflow: true, text(size: if large { 18pt } else { 9pt }, words)))))),) }

#let foot-of(sheet) = () + line-of(sheet.for_adult) + for-family(sheet, sheet.for_family) + line-of(sheet.footer) + upside-down(sheet.picture_names)
