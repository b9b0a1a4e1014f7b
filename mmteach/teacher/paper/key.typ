// The teacher's key: all answers first, then the reasoning for each variant.

#import "parts.typ": *
#show: paper.with(footer: context counter(page).display("1 / 1", both: true))

#let variant-heading(variant, level) = block(
  width: 100%,
  above: 5mm,
  below: 2.5mm,
  stroke: (bottom: thick),
  inset: (bottom: 1.5mm),
  sticky: true,
  heading(level: level, text(size: 11.5pt, {
    words.variant + " " + str(variant.number)
    if variant.name != "" { " · " + variant.name }
  })),
)

#let at-a-glance() = {
  let named = data.variants.any(variant => variant.name != "")
  let titles = data.variants.first().tasks.map(it => it.title)
  table(
    columns: (20mm,) + if named { (1fr,) } + (26mm,) * titles.len(),
    inset: (x: 2mm, y: 1.5mm),
    align: (x, y) => horizon + if named and x == 1 { left } else { center },
    table.header(..(words.variant, ..if named { (words.name,) }, ..titles).map(strong)),
    ..for variant in data.variants {
      (
        str(variant.number),
        ..if named { (fitted(variant.name),) },
        ..variant.tasks.map(it => mono(it.answer, weight: "bold", tracking: 0.5pt)),
      )
    },
  )
}

#let argument(step) = {
  step.says
  if step.closes != none {
    list(marker: "–", ..step.substeps.map(argument))
    step.closes
  }
}

#let solution(variant, it) = {
  block(above: 3.5mm, below: 2mm, sticky: true, breakable: false, {
    strong(it.title + ": ") + mono(it.answer, weight: "bold", size: 10pt)
    h(1fr)
    small(words.variant + " " + str(variant.number))
    block(above: 1.5mm, table(
      columns: (auto,) + (1fr,) * it.rows.len(),
      inset: (x: 0.8mm, y: 1mm),
      table.header(small(words.row), ..range(it.rows.len()).map(n => small(str(n + 1)))),
      small(words.guess), ..it.rows.map(row => mono(row.guess.join(), size: 7.5pt)),
      small(words.feedback), ..it.rows.map(row => row.feedback.map(str).join(", ")),
    ))
    block(above: 1.5mm, small(words.id + ": ") + mono(it.id, size: 7.5pt))
  })
  enum(spacing: 0.65em, ..it.steps.map(step => emph(step.title + ":") + " " + argument(step)))
}

#let scored(it, letter) = table(
  columns: (6mm,) + (1fr,) * data.length + (8mm,),
  rows: 4.9mm,
  stroke: (x, y) => (bottom: if y == 0 { thin }, left: if x > data.length { thin }),
  table.header(table.cell(align: left + horizon, strong(letter)), ..pegs(it.secret, size: 4.2mm), none),
  ..for (index, row) in it.rows.enumerate() {
    (
      table.cell(align: left + horizon, small(str(index + 1) + if row.corrected { " ✗" })),
      ..pegs(row.guess, hits: row.hits, size: 4.2mm),
      strong(row.feedback.map(str).join(", ")),
    )
  },
)

#grid(columns: (1fr, auto), align: horizon, heading(text(size: 19pt, data.title)), data.level)
#block(above: 4mm, below: 3mm, rules-box)
#data.note

#if data.kind == "scoring" {
  for variant in data.variants {
    variant-heading(variant, 2)
    block(breakable: false, grid(
      columns: (1fr,) * variant.tasks.len(),
      column-gutter: 4mm,
      ..variant.tasks.zip("ABCD".clusters()).map(((it, letter)) => scored(it, letter)),
    ))
  }
} else {
  block(above: 5mm, below: 3mm, sticky: true, heading(level: 2, data.answers))
  at-a-glance()
  if data.variants.len() > 8 { pagebreak() }
  block(above: 7mm, below: 4mm, sticky: true, heading(level: 2, data.proofs))
  set text(size: 9.5pt)
  columns(2, gutter: 7mm, for variant in data.variants {
    variant-heading(variant, 3)
    variant.tasks.map(solution.with(variant)).join()
  })
}
