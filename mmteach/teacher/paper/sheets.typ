// The pages for each pupil. The tasks share what the heading leaves, so a page never runs over.

#import "parts.typ": *
#import "blocks.typ": columns-of, lines
#show: paper.with(footer: data.footer)

#let blank(width) = box(width: width, height: 0.65em, stroke: (bottom: thin), outset: (bottom: 1mm))

#let code-boxes(label) = grid(
  columns: (auto,) + (9mm,) * data.length,
  rows: 9mm,
  align: horizon,
  stroke: (x, y) => if x > 0 { thick },
  strong(label + ":") + h(2.5mm),
)

#let out-of(points) = [#words.points: #blank(9mm) / #points]

#let task(it, height) = block(height: height, width: 100%, {
  set block(spacing: 0pt)
  if data.across == 1 { line(length: 100%, stroke: thick) + v(2mm) }
  grid(
    columns: (auto, 1fr, auto),
    rows: if data.across > 1 { 8mm } else { auto },
    column-gutter: (gap, if it.boxes != none { gap } else { 0mm }),
    align: horizon,
    heading(level: 2, text(size: 12.5pt, it.title))
      + if it.points != none { v(2.5mm) + text(size: 9pt, out-of(it.points)) },
    text(size: 10.5pt, it.prompt) + if it.id != none {
      text(size: 8.5pt, words.id + ": " + box(mono(it.id, size: 8.5pt)))
    },
    if it.boxes != none { code-boxes(it.boxes) },
  )
  v(2mm)
  block(height: 1fr, layout(size => {
    let spare = size.height > 125mm and it.columns.len() > 1
    columns-of(it.columns, if spare { 92mm } else { size.height })
    if spare { block(height: size.height - 92mm, lines((title: ""), none)) }
  }))
})

#let tasks(all) = block(height: 1fr, above: gap, below: 0pt, layout(size => {
  let down = calc.max(calc.ceil(all.len() / data.across), if data.kind == "test" { 3 } else { 1 })
  let height = (size.height - (down - 1) * gap) / down
  grid(
    columns: (1fr,) * data.across,
    rows: height,
    column-gutter: 7mm,
    row-gutter: gap,
    ..all.map(it => task(it, height)),
  )
}))

#let game(it) = {
  block(height: 1fr, above: 5mm, layout(size => columns-of(it.columns, size.height)))
  let dashed = line(length: 100%, stroke: (thickness: 0.8pt, dash: "dashed"))
  block(above: 7mm, below: 5mm, grid(
    columns: (1fr, auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    dashed, small(words.fold), dashed,
  ))
  align(center, code-boxes(words.yours))
  v(2mm)
}

#let hints(all) = {
  let linked = all.filter(it => it.qr != none)
  block(above: 3.5mm, text(size: 9pt, grid(
    columns: (1fr,) + (auto, 17mm) * linked.len(),
    column-gutter: (6mm, 3mm) * linked.len(),
    align: horizon,
    data.hints,
    ..for it in linked {
      (link(it.link, it.title), image(bytes(it.qr), width: 17mm, alt: it.link))
    },
  )))
}

#let top(variant, first) = {
  grid(
    columns: (1fr, auto),
    align: horizon,
    if first { heading(text(size: 19pt, data.title)) } else { strong(data.title) },
    if data.level != none {
      if data.kind == "test" and first { out-of(variant.tasks.map(it => it.points).sum()) } else { data.level }
      h(4mm)
      box(stroke: thick, radius: 1.5mm, inset: (x: 2.5mm), outset: (y: 2mm), strong(
        words.variant + " " + str(variant.number),
      ))
    },
  )
  block(above: 6.5mm, below: 4mm, grid(
    columns: (auto, 1fr, auto),
    column-gutter: (2mm, 6mm),
    words.name + ":",
    if variant.name == "" { blank(100%) } else { fitted(strong(variant.name)) },
    words.date + ": " + blank(32mm),
  ))
  if first {
    rules-box
    let steps = data.instructions
    block(above: 3mm, if steps.len() > 1 { enum(spacing: 0.6em, ..steps) } else { steps.first() })
  }
}

#for variant in data.variants {
  let pages = variant.tasks.chunks(3 * data.across)
  if "preview" in data { pages = pages.slice(0, 1) }
  for (index, all) in pages.enumerate() {
    pagebreak(weak: true)
    top(variant, index == 0)
    if data.kind == "pairs" { game(all.first()) } else { tasks(all) }
    if data.hints != none { hints(all) }
  }
}
