// A rules reprise. Everything that people wrote arrives as JSON strings, which Typst never reads as markup.
#let data = json(bytes(sys.inputs.data))
#let accent = rgb(data.accent)
#let quiet = luma(90)
#let verdicts = (
  holds: ("Holds", rgb("#1c6b3a")),
  fails: ("Fails", rgb("#b3261e")),
  error: ("Cannot be run", rgb("#8a5a00")),
)

#set document(title: data.title)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en", ligatures: false)
#set par(leading: 0.58em, spacing: 1em)
#set page(paper: data.paper, margin: (x: 2cm, top: 2cm, bottom: 2.2cm), footer: context {
  set text(8.5pt, quiet)
  data.title
  if data.edition != "" [ · edition #data.edition]
  h(1fr)
  counter(page).display("1 of 1", both: true)
})
#show heading: set text(fill: accent, size: 12.5pt)
// A line breaks at an empty box, so a word that is wider than its column stays on the page.
#show regex("[^\\s/-]{25,}"): word => word.text.clusters().chunks(4).map(array.join).join(box())
#show outline.entry: set text(9.5pt)

#let plain(nodes) = nodes.map(n => if type(n) == str { n } else { plain(n.children) }).join(default: "")
#let elements(nodes) = nodes.filter(n => type(n) != str)

#let prose(nodes) = for node in nodes {
  if type(node) == str {
    if node == "\n" [ ] else { node.replace("\n", " ") }
  } else if node.tag in ("ul", "ol") {
    let items = elements(node.children).map(item => prose(item.children))
    if node.tag == "ul" { list(..items) } else { enum(start: node.start, ..items) }
  } else if node.tag == "table" {
    let rows = elements(node.children).map(part => elements(part.children)).flatten()
    let cells = rows.map(row => elements(row.children))
    if cells.flatten().len() == 0 { plain(node.children) }  // Nested so deep that its cells were flattened.
    else { table(columns: cells.first().len(), stroke: 0.4pt + luma(180), ..cells.flatten().map(cell => prose((cell,)))) }
  } else if node.tag in ("pre", "code") {
    raw(plain(node.children), block: node.tag == "pre")
  } else {
    let body = prose(node.children)
    if node.tag == "p" [#body#parbreak()]
    else if node.tag in ("strong", "th") { strong(body) }
    else if node.tag == "em" { emph(body) }
    else if node.tag == "a" and node.href != "" { link(node.href, text(accent, body)) }
    else if node.tag == "br" { linebreak() }
    else if node.tag == "hr" { line(length: 100%, stroke: 0.4pt) }
    else if node.tag == "blockquote" { pad(left: 1em, body) }
    else if node.tag in ("h2", "h3", "h4", "h5", "h6") { block(sticky: true, strong(body)) }
    else { body }
  }
}

// An unbreakable block that is taller than a page overprints its own end.
#let is-tall(it) = (it.steps.map(step => step.text) + it.omits).map(line => 1 + calc.quo(line.len(), 40)).sum(default: 0) > 50

#let example(it) = {
  set text(8.5pt)
  set par(leading: 0.45em)
  let (label, colour) = verdicts.at(it.verdict)
  block(below: 0.6em, sticky: true)[
    #strong(it.name) #h(0.3em) #box(text(colour, weight: "bold", smallcaps(label)))
    #if it.edition != none { box(text(quiet)[under #it.edition]) }
    #if it.edition != it.rules_edition { box(text(quiet)[(rules of #it.rules_edition)]) }
  ]
  for omitted in it.omits { block(spacing: 0.6em, text(verdicts.error.last())[Left out of #omitted]) }
  grid(
    columns: (2.6em, 1fr), column-gutter: 0.4em, row-gutter: 0.45em,
    ..it.steps.map(step => (align(right, text(quiet, step.keyword)), [#step.text])).flatten(),
  )
  if it.message != "" { block(above: 0.6em, text(colour, it.message)) }
}

#text(9.5pt, accent, weight: "bold", tracking: 0.12em, upper[Rules reprise · #data.game])
#block(above: 0.7em, below: 0.9em, text(26pt, weight: "bold", data.title))
#text(quiet)[
  #data.date
  #if data.edition != "" [· Rules edition #data.edition]
  · #data.rulings.len() #if data.rulings.len() == 1 [ruling] else [rulings]
  · #link(data.url)
]
#line(length: 100%, stroke: 1.2pt + accent)
#prose(data.introduction)
#if data.failing > 0 {
  block(stroke: 1pt + verdicts.fails.last(), inset: 8pt, width: 100%)[
    *Warning:* the examples of #data.failing of these rulings do not hold. Each is marked below.
  ]
}
#outline(title: [Contents], depth: 1)
#if data.rulings.len() > 6 { pagebreak(weak: true) }

#for ruling in data.rulings {
  // One block, so that no page break comes between a question and its answer.
  block(breakable: false, sticky: true, above: 2em, width: 100%, {
    heading(numbering: "1.", ruling.question)
    if ruling.superseded {
      text(verdicts.fails.last(), weight: "bold")[
        Superseded#if ruling.superseded_in != "" [ from edition #ruling.superseded_in]: this is no longer the answer.
      ]
    }
    block(fill: accent.lighten(92%), stroke: (left: 2.5pt + accent), inset: 8pt, width: 100%, strong(ruling.answer))
  })
  for caveat in ruling.caveats { block(text(9pt, verdicts.error.last(), weight: "bold", caveat)) }
  prose(ruling.explanation)
  block(text(8.5pt, quiet)[
    #if ruling.rules.len() > 0 [Rules: #ruling.rules.join("; ").]
    #ruling.authority ruling#if ruling.source != "" [, from #ruling.source].
    #if ruling.examples.len() == 0 [Not replayed.]
    \ #link(ruling.url)
  ])
  for pair in ruling.examples.chunks(2) {
    block(breakable: pair.any(is-tall), spacing: 0.7em, grid(
      columns: (1fr, 1fr), column-gutter: 0.7em, inset: 7pt,
      ..pair.map(it => grid.cell(stroke: 0.5pt + luma(190), example(it))),
    ))
  }
}

#if data.cards.len() > 0 {
  pagebreak(weak: true)
  heading[Appendix: the cards]
  set text(9pt)
  text(quiet)[Summaries are in our own words. The cards and their official text belong to #if data.publisher == "" [their publisher] else { data.publisher }.]
  columns(2, for card in data.cards {
    block(breakable: (card.official + card.summary).len() > 600 or card.official.matches("\n").len() > 20)[
      #strong(card.name) \ #card.summary
      #if card.official != "" { block(above: 0.5em, text(quiet)[Official text: #card.official]) }
    ]
  })
}
