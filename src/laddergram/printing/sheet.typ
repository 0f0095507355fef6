// A sheet or its full key: choosing its sizes and its pages, then drawing them.

#import "captions.typ": phrase
#import "fitting.typ": bare-height, cells-of, fit-for, grown, most-per-page, needs, shared, stretched, ways
#import "head.typ": foot-of, head-of, height-of-all, placed, without-rows
#import "ladder.typ": ladders
#import "spelling.typ": spelling-pages
#import "style.typ": footer, height, say, second-of, spoken-in

#let usual-per-page = 10
#let most-air = 72pt  // A row is no more than this higher than its boxes.

// Some rows of a sheet, from the bottom, and a caption for each: (role, phrases, its boxes' span, whether it has a picture).
// The role is "start", "answer", or "carried" for the word that the page before ended with.
#let captioned(sheet, indices, is-key) = {
  let (rows, captions, said) = ((), (), ())
  for i in indices {
    let row = sheet.rows.at(i)
    if row.start != none {
      said.push((row.start, "start", say(sheet.lexicon, "start_here"), ""))
    } else if i == indices.first() and not row.also {
      said.push((sheet.rows.at(i - 1), "carried", "", say(sheet.lexicon, "copy_word", number: i)))
    }
    said.push((row, "answer", row.instruction, if is-key and row.sum != "" { row.sum } else { row.clue }))
  }
  for (row, role, instruction, clue) in said {
    let is-pictured = sheet.layout == "pictures" and row.picture != none
    if is-pictured { (instruction, clue) = (row.answer, "") }
    let phrases = ()
    if is-key or not (is-pictured or sheet.layout == "sounds") {
      let second = if role == "answer" and row.second != "" { second-of(sheet.second_language, row.second) }
      if instruction != "" { phrases.push(phrase(instruction, "bold", second: second)) }
      if clue != "" { phrases.push(phrase(clue, "regular")) }
    }
    rows.push(row)
    captions.push((role, phrases, row.boxes.span, row.picture != none))
  }
  (rows, captions)
}

// The least room for each rung, with the start word or the carried word below it.
#let rung-heights(fit, cells) = {
  let below = 0pt
  for (cell, least) in cells.zip(needs(fit, cells, fit.lowest, if fit.bare-start { bare-height } else { fit.lowest })) {
    if cell.role == "answer" { (least + below,); below = 0pt } else { below = least + fit.tip + fit.apart }
  }
}

// Some of a sheet's rows as they stand on a page: (their indices, the rows, a cell for each).
#let set-out(sheet, fit, indices, is-key) = {
  let (rows, captions) = captioned(sheet, indices, is-key)
  (indices, rows, cells-of(fit, captions))
}

// The best way that needs no more pages than the rungs do, and those pages. `room` is that of the first page or a later one.
#let plan(sheet, is-key, room) = {
  let (layout, lined, count) = (sheet.layout, sheet.lined, sheet.rows.len())
  let (all, most) = (range(count), most-per-page.at(layout))
  let (first, (rows, captions)) = (room(true), captioned(sheet, all, is-key))
  let span = calc.max(..for (_, _, span, _) in captions { (span,) })
  let widths = for (_, phrases, ..) in captions { for phrase in phrases { (phrase.ems,) } } + ()
  let wrapping = widths.sorted().rev().at(calc.quo(count, 2), default: 0)  // If this phrase wraps, too many do.
  let (enough, fallback) = (calc.ceil(count / usual-per-page), none)
  for way in ways(layout, lined, span, count, sheet.second_language != "") {
    let fit = fit-for(layout, lined, span, count, way)
    if fit == none or way.last() == "neat" and wrapping * fit.text > fit.text-width { continue }
    let cells = cells-of(fit, captions)
    let heights = rung-heights(fit, cells)
    if heights.sum() <= first and count <= most { return (fit, ((all, rows, cells),)) }
    let paged() = {
      let carried = all.map(i => rung-heights(fit, set-out(sheet, fit, (i,), is-key).last()).sum() - heights.at(i))
      (fit, shared(heights, carried, (first: first, later: room(false)), most).map(page => set-out(sheet, fit, page, is-key)))
    }
    if way.last() == "plain" and (fallback == none or fit.text < fallback.size) { fallback = (size: fit.text, paged: paged) }
    if enough > 1 {
      let found = paged()
      if found.last().len() <= enough { return found }
    }
  }
  (fallback.paged)()  // What fits in no way gets its room.
}

#let sheet-pages(sheet, is-key: false, above: none) = {
  if sheet.layout == "shared" { return spelling-pages(sheet, is-key: is-key) }
  let (around, most) = (without-rows(sheet), most-per-page.at(sheet.layout))
  let (foot, answers) = (foot-of(around), for row in sheet.rows { (row.answer,) })
  // Typst remembers a call only where it is written, so this is the one place that asks for a head.
  let head(answers, is-key, is-first) = head-of(around, answers, is-key, is-first)
  // A bank holds only its own page's answers, so room is left for the longest.
  let fullest = if answers.len() > most { answers.sorted(key: str.len).slice(-most) } else { answers }
  let room(is-key, is-first) = height - height-of-all(head(fullest, is-key, is-first)) - height-of-all(foot)
  let (fit, pages) = plan(sheet, false, room.with(false))
  // The key is a copy of its sheet, unless what it says needs more room.
  if is-key {
    if sheet.wordless or for row in sheet.rows { row.sum } != "" { pages = pages.map(page => set-out(sheet, fit, page.first(), true)) }
    if pages.enumerate().any(((p, page)) => rung-heights(fit, page.last()).sum() > room(true, p == 0)) {
      (fit, pages) = plan(sheet, true, room.with(true))
    }
  }
  set text(..spoken-in(sheet.lexicon))
  for (p, (indices, rows, cells)) in pages.enumerate() {
    let head = head(answers.slice(indices.first(), indices.last() + 1), is-key, p == 0)
    let top = height-of-all(head)
    let room = height - top - height-of-all(foot) - (rows.len() - indices.len()) * (fit.tip + fit.apart)
    let (high, start-high, least) = grown(fit, cells, room)
    page({
      if p == 0 { above }
      placed(0pt, head)
      ladders(fit, high, start-high, top + 2pt, rows, cells, stretched(fit, cells, least, room, high + most-air), is-key, sheet.lexicon)
      placed(height + 6pt - height-of-all(foot), foot)
      // A book dates each sheet at the top.
      if sheet.week != none { if is-key { footer(sheet.label) } }
      else { footer(sheet.label, if pages.len() > 1 { say(sheet.lexicon, "page_of", page: p + 1, pages: pages.len()) }) }
    })
  }
}
