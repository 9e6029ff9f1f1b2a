// An explorer's notebook: jungle-green ink and a leather cover.
#let jungle = rgb("#1c5a45")
#let style = (
  accent: jungle,
  second: rgb("#8a4514"),
  title-font: "Libertinus Serif",
  emblem: "emblem.svg",
  radius: 4pt,
  heading: title => grid(
    columns: (auto, 1fr), column-gutter: 2mm, align: horizon,
    text(fill: jungle, weight: "bold", tracking: 0.1em, upper(title)),
    line(length: 100%, stroke: (paint: jungle, thickness: 0.8pt, dash: "dashed")),
  ),
)
