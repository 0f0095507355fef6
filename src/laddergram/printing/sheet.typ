// A sheet or its full key: choosing its sizes and its pages, then drawing them.

#import "captions.typ": phrase
#import "fitting.typ": bare-height, fit-for, grown, most-per-page, needs, set-out, shared, stretched, ways
#import "head.typ": foot-of, head-of, height-of-all, placed
#import "ladder.typ": ladders
#import "spelling.typ": spelling-pages
#import "style.typ": footer, height, say, second-of, spoken-in

#let usual-per-page = 10
#let most-air = 72pt  // A row is no more than this higher than its boxes.

// Some rows of a sheet, from the bottom, each as (row, role, phrases).
// The role is "start", "answer", or "carried" for the word that the page before ended with.
#let captioned(sheet, indices, is-key) = for i in indices {
  let row = sheet.rows.at(i)
  let said = ((row, "answer", row.instruction, if is-key and row.sum != "" { row.sum } else { row.clue }),)
  if row.start != none {
    said.insert(0, (row.start, "start", say(sheet.lexicon, "start_here"), ""))
  } else if i == indices.first() and not row.also {
    said.insert(0, (sheet.rows.at(i - 1), "carried", "", say(sheet.lexicon, "copy_word", number: i)))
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
    ((row, role, phrases),)
  }
}

#let cells-of(fit, rows) = for (row, role, phrases) in rows {
  (set-out(fit, phrases, row.boxes.span, row.picture != none) + (role: role),)
}

// The least room for each rung, with the start word or the carried word below it.
#let rung-heights(fit, cells) = {
  let below = 0pt
  for (cell, least) in cells.zip(needs(fit, cells, fit.lowest, if fit.bare-start { bare-height } else { fit.lowest })) {
    if cell.role == "answer" { (least + below,); below = 0pt } else { below = least + fit.tip + fit.apart }
  }
}

// The best way that needs no more pages than the rungs do, and each page's rows. `room` is that of the first page or a later one.
#let plan(sheet, is-key, room) = {
  let (rows, layout, lined) = sheet
  let (all, most) = (range(rows.len()), most-per-page.at(layout))
  let (first, whole) = (room(true), captioned(sheet, all, is-key))
  let span = calc.max(..for (row, ..) in whole { (row.boxes.span,) })
  let widths = for (.., phrases) in whole { for phrase in phrases { (phrase.ems,) } } + ()
  let ways = ways(layout, lined, span, rows.len(), sheet.second_language != "")
  let paged(fit, heights) = {
    let carried = all.map(i => rung-heights(fit, cells-of(fit, captioned(sheet, (i,), is-key))).sum() - heights.at(i))
    shared(heights, carried, (first: first, later: room(false)), most)
  }
  let (enough, last-plain) = (calc.ceil(rows.len() / usual-per-page), none)
  for way in ways {
    let fit = fit-for(layout, lined, span, rows.len(), way)
    if fit == none { continue }
    if way.last() == "neat" and 2 * widths.filter(ems => ems * fit.text > fit.text-width).len() > rows.len() { continue }
    let heights = rung-heights(fit, cells-of(fit, whole))
    if heights.sum() <= first and rows.len() <= most { return (fit, (all,)) }
    if way.last() == "plain" and (last-plain == none or fit.text < last-plain.first().text) { last-plain = (fit, heights) }
    if enough > 1 {
      let pages = paged(fit, heights)
      if pages.len() <= enough { return (fit, pages) }
    }
  }
  // What fits in no way gets its room.
  (last-plain.first(), paged(..last-plain))
}

#let sheet-pages(sheet, is-key: false, above: none) = {
  if sheet.layout == "shared" { return spelling-pages(sheet, is-key: is-key) }
  let foot = foot-of(sheet)
  let answers-at(indices) = for i in indices { (sheet.rows.at(i).answer,) }
  // A bank holds only its own page's answers, so room is left for the longest.
  let fullest = answers-at(range(sheet.rows.len()))
  let most = most-per-page.at(sheet.layout)
  if fullest.len() > most { fullest = fullest.sorted(key: str.len).slice(-most) }
  let room(is-key, is-first) = height - height-of-all(head-of(sheet, fullest, is-key, is-first)) - height-of-all(foot)
  let (fit, pages) = plan(sheet, false, room.with(false))
  // The key is a copy of its sheet, unless what it says needs more room.
  if is-key and pages.enumerate().any(((p, indices)) => rung-heights(fit, cells-of(fit, captioned(sheet, indices, true))).sum() > room(true, p == 0)) {
    (fit, pages) = plan(sheet, true, room.with(true))
  }
  set text(..spoken-in(sheet.lexicon))
  for (p, indices) in pages.enumerate() {
    let (rows, head) = (captioned(sheet, indices, is-key), head-of(sheet, answers-at(indices), is-key, p == 0))
    let (cells, top) = (cells-of(fit, rows), height-of-all(head))
    let room = height - top - height-of-all(foot) - (rows.len() - indices.len()) * (fit.tip + fit.apart)
    let (high, start-high, least) = grown(fit, cells, room)
    page({
      if p == 0 { above }
      placed(0pt, head)
      ladders(fit, high, start-high, top + 2pt, rows.map(array.first), cells, stretched(fit, cells, least, room, high + most-air), is-key, sheet.lexicon)
      placed(height + 6pt - height-of-all(foot), foot)
      // A book dates each sheet at the top.
      if sheet.week != none { if is-key { footer(sheet.label) } }
      else { footer(sheet.label, if pages.len() > 1 { say(sheet.lexicon, "page_of", page: p + 1, pages: pages.len()) }) }
    })
  }
}
