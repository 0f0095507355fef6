// The words of a row: its instruction, and on a line of its own its clue.
// Laying text out is the slow part of choosing a size, so each text is measured once, as one line, and then scaled.

#import "style.typ": measures, wrapped

// A short last sentence, a quoted meaning, or else the word before a short last word.
#let ending = regex("[.!?]\"? ([^.!?]{1,22}[.!?]\"?)$| (\"[^\"]{1,22}\")$| ([^ ]{1,12} [^ ]{1,9})$")

// A text whose ending stays on one line, so that no scrap is left alone on the last.
#let kept-together(words) = {
  let found = words.match(ending)
  if found == none { return words }
  let tail = found.captures.join()
  words.slice(0, -tail.len()) + tail.replace(" ", "\u{a0}")
}

// `ems` is the text's width on one line.
#let phrase(words, weight, second: none) = if words != "" {
  (words: words, weight: weight, second: second, ems: measure(text(size: 10pt, weight: weight, words + second)).width / 10pt)
}

#let phrase-body((words, weight, second, ems), size, width) = {
  if ems * size <= width { return text(size: size, weight: weight, words + second) }
  wrapped(width, size, words, text(size: size, weight: weight, kept-together(words) + second))
}

#let phrase-height(phrase, size, width) = {
  let whole = phrase.ems * size
  if whole <= width { return size }
  // A first line falls short of full by less than the longest run that cannot be broken.
  let run = calc.max(..kept-together(phrase.words).split(" ").map(str.len)) / phrase.words.len() * 1.3 * whole
  if whole + run <= 2 * width and run < width { (2 + measures.leading) * size } else { measure(phrase-body(phrase, size, width)).height }
}
