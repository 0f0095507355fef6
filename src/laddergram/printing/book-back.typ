// The teacher's part of a book. It begins on a fresh leaf, so that it can be left out or taken out.

#import "script.typ": script-page
#import "sheet.typ": sheet-pages
#import "style.typ": bold, large, page-title, width, wrapped

#let size = if large { 18pt } else { 10.5pt }
#let gutter = 8pt

#let week-key(week) = {
  let lines = week.days.map(day => day.lines).join()
  let widest = calc.max(..lines.map(str.len).zip(lines).sorted().slice(-calc.min(lines.len(), 2)).map(array.last).map(line => measure(line).width))
  // A long word sum may take two lines, sooner than cost every day a column.
  let columns = calc.clamp(calc.floor((width + gutter) / (widest + gutter)), 3, 5)
  let wide = (width + gutter) / columns - gutter
  show: block.with(breakable: week.days.len() > columns or lines.len() > 60)
  block(sticky: true, width: width, fill: luma(228), inset: 3pt, heading(level: 2, text(size: size, week.heading)))
  for days in week.days.chunks(columns) {
    let cells = days.map(day => wrapped(wide, size, day.lines.join(" "), bold(day.name) + "\n" + day.lines.join("\n")))
    block(breakable: days.any(day => day.lines.len() > 24), inset: (top: 4pt, bottom: 8pt), {
      grid(columns: (wide,) * columns, column-gutter: gutter, ..cells)
    })
  }
}

// The heading of a part whose first page has a title of its own.
#let running-head(words) = place(top + right, dy: -20pt, {
  show heading: set text(size: size)
  heading(level: 1, words)
})

#let answers(it) = {
  pagebreak(weak: true, to: "odd")
  if it.full == () {
    page({
      page-title(it.heading)
      set text(size: size)
      it.weeks.map(week-key).join()
    })
  }
  set heading(offset: 1)
  for (i, sheet) in it.full.enumerate() { sheet-pages(sheet, is-key: true, above: if i == 0 { running-head(it.heading) }) }
}

#let scripts(it) = {
  set heading(offset: 1)
  for (i, script) in it.scripts.enumerate() { script-page(script, above: if i == 0 { running-head(it.heading) }) }
}
