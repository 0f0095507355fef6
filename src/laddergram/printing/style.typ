// What every kind of page shares: the content that content.py makes, the type, and a few small parts.

#let (title, language, labels, parts, pictures, paper, large, plain, measures, attached) = json(bytes(sys.inputs.content))
#let points(name) = measures.at(name) * 1pt  // sheets/page_layout.py says what each of the measures is.
#let sizes = if large { (18pt,) } else { (14pt, 13pt, points("smallest_text")) }
#let margin = points("margin")
#let folio-drop = 10pt  // From the foot of the text to the footer.
#let (across, down) = measures.papers.at(paper).map(side => side * 1pt)
#let (width, height) = (across - 2 * margin, down - 2 * margin - points("foot"))

// One of the labels in labels.py, in a language, with its slots filled.
#let say(tag, name, ..slots) = {
  let words = labels.at(tag).at(name)
  for (slot, value) in slots.named() { words = words.replace("{" + slot + "}", str(value)) }
  words
}

// What `text` takes for a tag such as en-GB.
#let spoken-in(tag) = {
  let (lang, ..region) = tag.split("-")
  (lang: lang, region: region.at(0, default: none))
}

#let styled(body) = {
  set document(title: title, date: none)
  set page(width: across, height: down, margin: (rest: margin, bottom: margin + points("foot")))
  set text(font: ("Andika", "Noto Emoji", "Noto Sans Symbols 2"), fallback: false, size: sizes.last(), ligatures: false)
  set text(..spoken-in(language))
  set text(stylistic-set: 1) if plain  // The a and the g of ordinary books.
  set text(top-edge: 0.8em, bottom-edge: -0.2em)
  set par(leading: measures.leading * 1em, spacing: 0pt)
  set block(spacing: 0pt)
  show heading: set block(spacing: 0pt)
  if attached != none {
    let (name, description, text) = attached
    pdf.attach(name, bytes(text), relationship: "source", mime-type: "application/json", description: description)
  }
  body
}

// Made once: a pattern made for each rung triples the memory that a page takes.
#let suffix = regex("(?-u:\\B)-\\p{Ll}{1,6}")  // It keeps its hyphen at the end of a line.
#let long-run = regex("[^ ]{9,}")

// A run of `words` that is too long for a line, with no space to break at, breaks between any two letters.
// The rule is slow, so only a body that may need it gets it.
#let wrapped(width, size, words, body) = {
  if " -" in words { body = { show suffix: box; body } }
  block(width: width, if calc.max(..words.split(" ").map(str.len)) * 1.1 * size < width { body } else {
    show long-run: it => context if measure(it).width > width { it.text.clusters().map(box).join() } else { it }
    body
  })
}

#let bold(words) = text(weight: "bold", words)

#let title-of(words, size, is-heading, room: width) = {
  let title = text(size: size, weight: "bold", words)
  wrapped(room, size, words, if is-heading { heading(title) } else { title })
}

#let picture(name, size, alt) = image(bytes(pictures.at(name)), format: "svg", width: size, height: size, alt: alt)

#let qr-code(code, most: width) = image(bytes(code.drawing), format: "svg", width: calc.min(code.side * 1pt, most), alt: code.spoken)

#let ornament(name, size) = pdf.artifact(picture(name, size, none))

#let page-title(words, ..options) = {
  show heading: set text(size: 26pt)
  heading(..options, words)
  v(12pt)
}

// Placed, and not the page's own footer: pages whose settings differ can share none of their layout.
#let footer(..parts) = place(top + right, dy: height + folio-drop, pdf.artifact(kind: "footer", {
  parts.pos().filter(part => part not in (none, "")).join(h(1.5em))
}))

// In the corner of a box that holds a letter of the riddle's answer.
#let box-number(number) = text(size: if large { 11pt } else { 8pt }, weight: "bold", top-edge: "cap-height", str(number))

// A row's instruction in a family's language, to follow the English one.
#let second-of(language, words) = text(size: if large { 1em } else { 0.88em }, weight: "regular", lang: language, region: none, " (" + words + ")")
