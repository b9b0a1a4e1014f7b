// The page of all that is printed. Black on white only: greys do not survive a photocopier.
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
