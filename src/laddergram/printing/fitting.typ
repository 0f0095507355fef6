// Choosing the sizes for a sheet, and sharing its rungs among pages.

#import "ladder.typ": rail

#let usual-per-page = 10
#let most-per-page = 13

// The boxes shrink as the longest word grows, until the text must move from beside them to above them.
#let fit-for(width, letters, rungs, size, large) = {
  let (least, most) = if large { (28pt, 40pt) } else { (18pt, 32pt) }
  let padding = 2 * rail + 16pt
  let stacked = letters * least + padding > 0.55 * width
  let box = calc.min(most, if stacked { (width - padding) / letters } else {
    calc.max(least, ((if size > 12pt and not large { 0.46 } else { 0.4 }) * width - padding) / letters)
  })
  let ladder = if stacked { width } else { calc.max(4 * most, letters * box) + padding }
  let number-width = 21pt + size * if rungs < 100 { 1.15 } else { 1.75 }
  (
    width: width,
    stacked: stacked,
    box: box,
    box-height: calc.max(box, if large { 34pt } else { 25pt }),
    letter: calc.max(if large { 18pt } else { 14pt }, 0.66 * box),
    ladder: ladder,
    text: size,
    number-width: number-width,
    text-width: width - number-width - if stacked { 2 * rail + 8pt } else { ladder },
  )
}

// Fill each page up to a share of its room. A later page also holds a row that says where to go on from.
#let filled(heights, rooms, carried, share) = {
  let pages = ((),)
  let used = 0pt
  for (i, height) in heights.enumerate() {
    let room = if pages.len() == 1 { rooms.first } else { rooms.later }
    if (used + height > share * room and pages.last() != ()) or pages.last().len() == most-per-page {
      pages.push(())
      used = carried
    }
    pages.last().push(i)
    used += height
  }
  pages
}

// The fewest pages, filled as evenly as they can be, so that no rung is stranded on the last.
#let shared(heights, rooms, carried) = {
  let best = filled(heights, rooms, carried, 1)
  let (low, high) = (0, 1)
  for _ in range(if best.len() > 1 { 7 } else { 0 }) {
    let share = (low + high) / 2
    let pages = filled(heights, rooms, carried, share)
    if pages.len() == best.len() { (best, high) = (pages, share) } else { low = share }
  }
  best
}

// Rows grow toward one height, to use the room that is left.
#let stretched(heights, room, tallest) = {
  let even = tallest
  let total(even) = heights.map(height => calc.max(height, even)).sum()
  while total(even) > room and even > 0pt { even -= 0.5pt }
  let air = calc.clamp((room - total(even)).pt() / heights.len(), 0, 10) * 1pt
  heights.map(height => calc.max(height + air, even))
}
