// Drawing one page's rows, from the bottom up. A `fit` holds the sizes that were chosen for the whole sheet.
// Each part is placed straight on the page: nested blocks and grids cost far more.

#import "art.typ": drawing, drawn, num, point, round-ended, star, stroked
#import "boxes.typ": boxes, handwriting
#import "captions.typ": phrase-body
#import "fitting.typ": bare-height, inset, rail
#import "style.typ": box-number, large, picture, say, width

#let numeral(size, number) = {
  let body = text(size: size, str(number))
  (body, measure(body).width / 2)
}

#let sizes-of(fit, high) = {
  let letter = if fit.lined { calc.min(0.72 * high, fit.box) } else { calc.min(0.66 * fit.box, 0.75 * high) }
  (width: fit.box, height: high, letter: calc.max(if large { 18pt } else { 14pt }, letter), lined: fit.lined, framed: high != bare-height)
}

// The rails, bars, rings and rules.
#let frame(fit, sizes, steps) = {
  let (is-wide, bar, ladder, number-width, text: size) = fit
  let (solid, rungs, dotted, lined, rails) = ("", "", "", "", ())
  let x = if is-wide { rail } else { ladder }
  let bars = "m" + point(rail, 0pt) + "h" + num(ladder - 2 * rail) + "v-" + num(bar) + "H" + num(rail)
  let rule = "m" + num(ladder + 8pt) + "-" + num(bar / 2) + "H" + num(width)
  let ring = "m" + num(x + number-width / 2) + "-" + num(size / 2 + 3.5pt) + round-ended(number-width - 14pt, size + 7pt)
  for (role, y, height, middle, boxes-top, is-railed, is-bare, is-top) in steps {
    let foot = "M0 " + str(y.pt())
    if role != "answer" { rails.push((top: y, bottom: y + fit.tip)) }
    if is-top { solid += star(x + number-width / 2, middle + 0.5pt, 0.41 * number-width) }
    else if role != "start" { solid += "M0 " + str(middle.pt()) + ring }
    if is-railed {
      rungs += foot + bars
      rails.last().top = y - height
    }
    if is-wide { continue }
    if is-bare {  // With nothing to read, the room is for writing the word again, whole.
      lined += "<g transform='translate(0 " + num(boxes-top) + ")'>" + handwriting(sizes, ((x + number-width, width),)) + "</g>"
    } else {
      dotted += foot + rule
    }
  }
  for (top, bottom) in rails {
    for x in (rail / 2, ladder - rail / 2) { solid += "M" + point(x, calc.max(top, 0pt)) + round-ended(rail, bottom - top) }
  }
  let shade = if is-wide { "fill='#ccc'" } else { "" }  // Or else a bar is two more lines among the boxes' own.
  drawing(width, steps.first().y, stroked(0.9, rungs, extra: shade) + stroked(0.9, solid) + stroked(0.6, dotted, extra: "stroke-dasharray='0.6 2'") + lined)
}

// Each row has a cell, which says how its words are set out, and a height. Boxes are `high`, but a start word's `start-high`.
#let ladders(fit, high, start-high, top, rows, cells, heights, is-key, language) = {
  let (ladder, number-width, text: size) = fit
  let (usual, starting) = (sizes-of(fit, high), sizes-of(fit, start-high))
  let y = 0pt
  let steps = for (row, (role, words, over, lines), height) in rows.zip(cells, heights).rev() {
    let (box, centre) = (if role == "start" { start-high } else { high }, y + (height - fit.bar) / 2)
    // Words that reach above their boxes begin where the two together do.
    let begins = centre - calc.max(words, over + box) / 2
    ((
      role: role,
      y: y + height,
      height: height,
      middle: if over == 0pt { centre } else { begins + words / 2 },
      boxes-top: if over == 0pt { centre - box / 2 } else { begins + over },
      is-railed: not row.also,
      is-bare: lines == () and row.picture == none,
      is-top: row.is_top and role == "answer",
    ),)
    y += height + if role != "answer" { fit.tip + fit.apart }
  }.rev()
  let x = number-width + if fit.is-wide { rail } else { ladder }
  let widest = calc.max(..rows.map(row => row.boxes.span))  // Under pictures, the letters that stay must line up.
  drawn(0pt, top, frame(fit, usual, steps))
  for (row, (role, words, lines), (middle, boxes-top)) in rows.zip(cells, steps) {
    let (y, indent) = (top + middle, 0pt)
    if role != "start" {
      let (digits, half) = numeral(size, row.number)
      place(dx: x - number-width / 2 - half, dy: y - size / 2 - 0.75pt, digits)
    }
    if row.picture != none {
      let alt = if is-key or role == "start" or row.clue == "" { row.answer } else { row.clue }
      place(dx: x, dy: y - fit.picture / 2, picture(row.picture, fit.picture, alt))
      indent = fit.picture + 6pt
    }
    for (phrase, room, down) in lines { place(dx: x + indent, dy: y - words / 2 + down, phrase-body(phrase, size, room)) }
    // A start word is given, and the word that the page before ended with is copied.
    let (sizes, shape, letters, spoken, look) = {
      if role == "start" { (starting, row.boxes, row.letters, row.spoken, "bold") }
      else if is-key { (usual, row.boxes, row.letters, if row.list_word { say(language, "list_word", word: row.answer) } else { row.answer }, "plain") }
      else if role == "carried" { (usual, row.boxes + (changed: ()), (), say(language, "copied_boxes", number: row.number), "plain") }
      else { (usual, row.boxes, row.given, row.spoken, if fit.lined { "traced" } else { "plain" }) }
    }
    let left = if fit.is-wide { width - rail - inset - shape.span * fit.box } else { (ladder - if fit.is-pictured { widest } else { shape.span } * fit.box) / 2 }
    boxes(left, top + boxes-top, sizes, shape, letters, spoken, look, is-key and row.list_word)
    for (i, number) in if role == "answer" { row.numbers } else { () } {
      place(dx: left + shape.cells.at(i).first() * fit.box + 1.6pt, dy: top + boxes-top + 1.8pt, pdf.artifact(box-number(number)))
    }
  }
}
