// What the sheets and the key share. Black on white only: greys do not survive a photocopier.
// Everything in `data` is a string or a number, which typst prints and never reads as markup.

#let data = json(bytes(sys.inputs.data))
#let words = data.labels
#let gap = 4mm
#let thin = 0.5pt
#let thick = 1.3pt

#let mono(body, ..style) = text(font: "DejaVu Sans Mono", ..style, body)
#let small(body) = text(size: 0.82em, body)
#let title-line = (data.title, data.level).filter(part => part != none).join(" · ")

#let paper(footer: none, body) = {
  set document(title: title-line)
  set text(font: ("Libertinus Serif", "DejaVu Sans Mono"), size: 11pt, lang: data.language)
  set par(leading: 0.5em, spacing: 0.6em)
  set page(
    paper: if data.paper == "letter" { "us-letter" } else { "a4" },
    margin: (left: 18mm, right: 13mm, top: 13mm, bottom: 16mm),
    footer-descent: 3mm,
    footer: text(size: 8.5pt, {
      ("mmteach", title-line, data.at("set")).filter(part => part != none).join(" · ")
      h(1fr)
      footer
    }),
  )
  set table(stroke: thin, inset: 0pt, align: center + horizon)
  show heading: set block(above: 0pt, below: 0pt)
  body
}

// A symbol. Like the key pegs, it is black if it is exact and a white ring if it is misplaced.
#let peg(symbol, hit: "", size: 5.4mm) = box(
  width: size,
  height: size,
  radius: 50%,
  fill: if hit == "exact" { black },
  stroke: if hit != "" { 0.8pt },
  align(center + horizon, mono(
    symbol,
    size: 0.76 * size,
    weight: "bold",
    fill: if hit == "exact" { white } else { black },
  )),
)

#let pegs(code, hits: none, size: 5.4mm) = range(data.length).map(place => {
  if code != none { peg(code.clusters().at(place), hit: if hits != none { hits.at(place) } else { "" }, size: size) }
})

#let example = {
  let it = data.example
  let legend(hit) = (peg("", hit: hit, size: 3mm), it.at(hit))
  stack(
    spacing: 1.3mm,
    strong(words.example),
    grid(
      columns: (auto,) + (6mm,) * data.length,
      rows: 5.6mm,
      align: (x, y) => horizon + if x == 0 { left } else { center },
      words.secret + h(2mm), ..pegs(it.secret, size: 5mm),
      words.guess, ..pegs(it.guess, hits: it.hits, size: 5mm),
    ),
    text(size: 9pt, grid(
      columns: if it.exact.len() + it.misplaced.len() > 24 { 2 } else { 4 },
      column-gutter: (1mm, 3mm, 1mm),
      row-gutter: 0.8mm,
      align: horizon,
      ..legend("exact"), ..legend("misplaced"),
    )),
  )
}

#let rules-box = block(stroke: thin, radius: 2mm, inset: (x: 3mm, y: 2.2mm), width: 100%, {
  set text(size: 10.5pt)
  grid(
    columns: (1fr, auto),
    align: horizon,
    inset: (x, y) => if x == 0 { (right: 3mm) } else { (left: 3mm) },
    grid.vline(x: 1, stroke: thin),
    {
      for (word, meaning) in data.game { par(strong(word + ":") + " " + meaning) }
      if data.colours != "" { par(text(size: 9pt, data.colours)) }
    },
    example,
  )
})

// One line, made smaller if it is too long.
#let fitted(body) = layout(size => {
  let width = measure(body).width
  if width <= size.width { body } else {
    scale(size.width / width * 100%, reflow: true, box(width: width + 1pt, body))
  }
})
