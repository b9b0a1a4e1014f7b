// What the sheets and the key share.

#import "page.typ": *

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
