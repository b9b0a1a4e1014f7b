// One page for each pupil. The tasks share what the heading leaves, so a page never runs over.

#import "parts.typ": *
#show: paper.with(footer: data.footer)

#let gap = 4mm
#let caption(body) = block(height: 4.5mm, spacing: 0pt, text(size: 9.5pt, strong(body)))
#let blank(width) = box(width: width, height: 0.65em, stroke: (bottom: thin), outset: (bottom: 1mm))

// Lines to write on, as many as there is room for.
#let lines(title, height) = {
  let count = calc.floor((height - 2mm) / 7mm)
  if count > 0 {
    place(caption(title))
    let dotted = (thickness: 0.7pt, dash: "dotted")
    let step = (height - 2mm) / count
    for n in range(count) { place(dy: 2mm + (n + 1) * step, line(length: 100%, stroke: dotted)) }
  }
}

#let code-boxes(label) = grid(
  columns: (auto,) + (9mm,) * data.length,
  rows: 9mm,
  align: horizon,
  stroke: (x, y) => if x > 0 { thick },
  strong(label + ":") + h(2.5mm),
)

#let tracker(symbols) = {
  caption(words.tracker)
  table(
    columns: (1fr,) * symbols.len(),
    rows: (5.5mm, 8mm),
    table.header(..symbols.map(peg.with(size: 4.8mm))),
    ..(none,) * symbols.len(),
  )
}

#let elimination(symbols, room) = {
  let height = calc.min(10mm, (room - 13.5mm) / symbols.len())
  caption(words.table)
  table(
    columns: (10.5mm,) + (8mm,) * data.length,
    rows: (4.5mm, 4.5mm, height),
    table.header(
      table.cell(rowspan: 2, small(words.symbol)),
      table.cell(colspan: data.length, small(words.place)),
      ..range(data.length).map(place => small(str(place + 1))),
    ),
    table.vline(x: 1, stroke: thick),
    ..for symbol in symbols { (peg(symbol, size: 4.8mm), ..(none,) * data.length) },
  )
}

// The rows, the helpers that this kind of sheet needs, and lines wherever there is room.
#let workspace(rows, symbols, size) = {
  set block(spacing: 0pt)
  let (tracks, places) = (data.kind != "phase-b", data.kind != "phase-a")
  let playing = data.kind == "pairs"
  let room = if playing { size.height } else { calc.min(size.height, 92mm) }
  let beneath = if tracks and places { 21mm } else { 0mm }
  let height = calc.min(if playing { 11mm } else { 8.5mm }, (room - 9.5mm - beneath) / rows.len())
  let guesses = rows-table(rows, height, total: tracks, cell: 7.5mm, numbers: 15mm)
  let clues = block(width: measure(guesses).width, {
    caption(words.rows)
    guesses
    if tracks and places { v(3mm) + tracker(symbols) }
  })
  let columns = (clues,) + if places { (block(elimination(symbols, room)),) }
  let used = calc.max(..columns.map(it => measure(it).height))
  let beside = size.width - columns.map(it => measure(it).width + gap).sum() > 25mm
  let below = size.height - used - gap
  if beside and below < 24mm { (used, below) = (size.height, 0mm) }
  let right = block(width: 100%, height: used, if not places {
    tracker(symbols)
    v(2.5mm)
    block(width: 100%, lines(words.notes, used - 20.5mm))
  } else if beside { lines(words.notes, used) })
  grid(columns: (auto,) * columns.len() + (1fr,), column-gutter: gap, ..columns, right)
  if below > 0mm { block(width: 100%, lines(if not beside { words.notes }, below + gap)) }
}

#let puzzle(it) = block(height: 1fr, width: 100%, above: 4.5mm, below: 0pt, {
  line(length: 100%, stroke: thick)
  block(above: 2mm, below: 0pt, grid(
    columns: (auto, 1fr, auto),
    column-gutter: gap,
    align: horizon,
    heading(level: 2, it.title),
    text(size: 8.5pt, words.id + ": " + box(mono(it.id, size: 8.5pt))),
    code-boxes(it.asked),
  ))
  block(height: 1fr, above: 1.5mm, layout(size => workspace(it.rows, it.symbols, size)))
})

#let drills(tasks) = block(height: 1fr, above: 5mm, layout(size => {
  let height = calc.min(9.5mm, (size.height / 2 - 16mm) / (tasks.first().rows.len() + 1))
  grid(
    columns: (1fr, 1fr),
    column-gutter: 7mm,
    row-gutter: 6mm,
    ..tasks.zip("ABCD".clusters()).map(((it, letter)) => {
      heading(level: 2, text(size: 11pt, letter + h(2mm) + text(weight: "regular", it.title)))
      v(2.5mm)
      rows-table(it.rows, height, cell: calc.min(9.5mm, 36mm / data.length), secret: it.secret)
    }),
  )
}))

#let game(it) = {
  block(height: 1fr, above: 5mm, layout(size => workspace(it.rows, data.symbols, size)))
  let dashed = line(length: 100%, stroke: (thickness: 0.8pt, dash: "dashed"))
  block(above: 7mm, below: 5mm, grid(
    columns: (1fr, auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    dashed, small(it.fold), dashed,
  ))
  align(center, code-boxes(it.asked))
  v(2mm)
}

#for variant in data.variants {
  pagebreak(weak: true)
  grid(
    columns: (1fr, auto),
    align: horizon,
    heading(text(size: 19pt, data.title)),
    if data.level != none {
      data.level + h(4mm)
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
  rules-box
  block(above: 3mm, enum(spacing: 0.6em, ..data.instructions))
  if data.kind == "scoring" {
    drills(variant.tasks)
  } else {
    variant.tasks.map(if data.kind == "pairs" { game } else { puzzle }).join()
  }
}
