// Line art as SVG text. One image of many lines costs Typst a fraction of what as many shapes do.

#let bleed = 10pt  // Strokes and marks may reach this far outside a drawing.

#let num(length) = str(calc.round(length.pt(), digits: 2))  // Never negative: Typst writes a minus that SVG cannot read.
#let corner = "-" + num(bleed) + " -" + num(bleed) + " "
#let point(x, y) = num(x) + " " + num(y)

#let outline(left, right, height) = "M" + num(left) + " 0H" + num(right) + "V" + num(height) + "H" + num(left) + "z"

// A rail or a number's ring, from the middle of its top.
#let round-ended(width, height) = {
  let r = num(calc.min(width, height) / 2)
  let (flat, tall) = (width, height).map(side => num(side - calc.min(width, height)))
  let turn(x, y) = "a" + r + " " + r + " 0 0 1" + x + r + y + r
  "m-" + num((width - calc.min(width, height)) / 2) + " 0h" + flat + turn(" ", " ") + "v" + tall + turn("-", " ")
  "h-" + flat + turn("-", "-") + "v-" + tall + turn(" ", "-") + "z"
}

// From the top point, so that all stars of one size share it.
#let star-sides(radius, waist) = {
  let corners = range(10).map(i => (calc.sin(i * 36deg), -calc.cos(i * 36deg)).map(part => part * radius * if calc.even(i) { 1 } else { waist }))
  corners.windows(2).map(((from, to)) => "l" + to.zip(from).map(((a, b)) => repr(calc.round(a - b, digits: 2))).join(" ")).join() + "z"
}

#let star(x, y, radius, waist: 0.68) = "M" + point(x, calc.max(0pt, y - radius)) + star-sides(radius.pt(), waist)

#let stroked(thickness, path, extra: "") = if path not in ("", none) {
  "<path stroke-width='" + str(thickness) + "' d='" + path + "' " + extra + "/>"
}

// `parts` is SVG in points, from the top left of a space of this size.
#let drawing(width, height, parts) = {
  let (wide, high) = (width + 2 * bleed, height + 2 * bleed)
  let view = corner + str(wide.pt()) + " " + str(high.pt())
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' fill='none' stroke='#000' viewBox='" + view + "'>" + parts + "</svg>"
  arguments(bytes(svg), format: "svg", width: wide, height: high)
}

// A drawing with no `alt` is decoration, which a screen reader passes over.
#let drawn(x, y, drawing, alt: none) = place(dx: x - bleed, dy: y - bleed, {
  if alt == none { pdf.artifact(image(..drawing)) } else { image(..drawing, alt: alt) }
})
