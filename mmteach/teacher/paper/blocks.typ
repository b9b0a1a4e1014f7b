// The blocks of a task on a sheet. Each gets its data and the height that it may use.
// Widths are worked out, not measured: measuring lays a table out again, which costs much memory.

#import "parts.typ": *

#let caption(body) = block(height: 4.5mm, text(size: 9.5pt, strong(body)))
#let tiny(body) = text(size: 8pt, par(leading: 0.3em, body))
#let head = 7mm
#let count-width = 15mm

#let rows-width(it) = 9mm + 7.5mm * data.length + count-width * if it.total { 3 } else { 2 }
#let elimination-width = 11mm + 8mm * data.length

// Numbered guesses with their feedback. What a row lacks is left blank for the pupil.
#let rows(it, room) = {
  let secret = it.at("secret", default: none)
  let top = if secret == none { 0 } else { 1 }
  let tallest = if data.kind == "pairs" { 11mm } else { 8.5mm }
  let height = calc.min(tallest, (room - head) / (it.rows.len() + top))
  let size = calc.min(5.4mm, height)
  let heads = (words.exact, words.misplaced) + if it.total { (words.total,) } else { () }
  let last-peg = data.length + 1
  table(
    columns: (if secret == none { 9mm } else { 19mm },) + (1fr,) * data.length + (count-width,) * heads.len(),
    rows: (height,) * top + (head, height),
    table.header(
      ..if secret != none {
        let corner = table.cell(colspan: 2, stroke: (top: none, right: none), none)
        (strong(tiny(words.secret)), ..pegs(secret, size: size), corner)
      },
      tiny(words.row),
      table.cell(colspan: data.length, tiny(words.guess)),
      ..heads.map(tiny),
    ),
    ..(1, last-peg).map(x => table.vline(x: x, stroke: thick)),
    ..if secret != none { (0, 1).map(y => table.hline(y: y, start: 1, end: last-peg, stroke: thick)) },
    ..for (index, row) in it.rows.enumerate() {
      (
        small(str(index + 1)),
        ..pegs(row.guess, size: size),
        ..if row.feedback == none { (none, none) } else { row.feedback.map(n => text(size: 14pt, str(n))) },
        ..if it.total { (none,) },
      )
    },
  )
}

#let tracker(it, room) = {
  caption(words.tracker)
  table(
    columns: (1fr,) * data.symbols.len(),
    rows: (5.5mm, 8mm),
    table.header(..data.symbols.map(peg.with(size: 4.8mm))),
    ..(none,) * data.symbols.len(),
  )
}

#let elimination(it, room) = {
  caption(words.table)
  table(
    columns: (1fr,) + (8mm,) * data.length,
    rows: (4.5mm, 4.5mm, calc.min(10mm, (room - 13.5mm) / it.symbols.len())),
    table.header(
      table.cell(rowspan: 2, tiny(words.symbol)),
      table.cell(colspan: data.length, tiny(words.place)),
      ..range(data.length).map(place => tiny(str(place + 1))),
    ),
    table.vline(x: 1, stroke: thick),
    ..for symbol in it.symbols { (peg(symbol, size: 4.8mm), ..(none,) * data.length) },
  )
}

#let cells(it, room) = {
  let cell(value, plain) = if type(value) == str { plain(value) } else { mono(value.code, weight: "bold", size: 10.5pt) }
  table(
    columns: (1fr,) * it.headings.len(),
    rows: (head, calc.min(8.5mm, (room - head) / it.rows.len())),
    table.header(..it.headings.map(value => cell(value, tiny))),
    ..it.rows.flatten().map(value => cell(value, text)),
  )
}

#let argument(it, room) = table(
  columns: (11mm, 1fr, 27mm),
  rows: (5mm, calc.min(11mm, (room - 5mm) / it.rows.len())),
  inset: (x: 1.5mm),
  align: (x, y) => horizon + if x == 0 { center } else { left },
  table.header(..it.headings.map(tiny)),
  ..it.rows.flatten().map(words => {
    let size = if words.len() > 125 { 6.5pt } else if words.len() > 75 { 8pt } else { 10pt }
    text(size: size, par(leading: 0.3em, words))
  }),
)

#let codes(it, room) = grid(
  columns: (1fr,) * 4,
  rows: calc.min(8.5mm, room / calc.ceil(it.codes.len() / 4)),
  align: horizon + center,
  ..it.codes.map(code => mono(code, size: 12pt)),
)

// Lines to write on, as many as there is room for.
#let lines(it, room) = block(height: 1fr, width: 100%, layout(size => {
  let count = calc.floor((size.height - 2mm) / 7mm)
  if count > 0 and size.width > 25mm {
    place(caption(it.title))
    let dotted = (thickness: 0.7pt, dash: "dotted")
    let step = (size.height - 2mm) / count
    for n in range(count) { place(dy: 2mm + (n + 1) * step, line(length: 100%, stroke: dotted)) }
  }
}))

#let draw = (
  rows: rows,
  tracker: tracker,
  elimination: elimination,
  table: cells,
  argument: argument,
  codes: codes,
  lines: lines,
)

// What a block needs that stands under another, with the gap between them.
#let beneath = (tracker: 21mm, table: 18.5mm, lines: 12mm)

#let width(column) = {
  let it = column.first()
  if it.kind == "rows" {
    rows-width(it) + if "secret" in it { 10mm } else { 0mm }
  } else { elimination-width }
}

#let columns-of(all, height) = grid(
  columns: all.slice(0, -1).map(width) + (1fr,),
  rows: height,
  column-gutter: gap,
  ..all.map(column => block(width: 100%, height: height, {
    set block(spacing: 0pt)
    let room = height - column.slice(1).map(it => beneath.at(it.kind)).sum(default: 0mm)
    column.map(it => draw.at(it.kind)(it, room)).join(v(3mm))
  })),
)
