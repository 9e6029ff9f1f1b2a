// A far planet: red dust underfoot, and instruments of green glass.
#let dust = rgb("#a03a18")
#let style = (
  accent: dust,
  second: rgb("#08604d"),
  title-font: "Libertinus Serif",
  emblem: "emblem.svg",
  radius: 8pt,
  heading: title => grid(
    columns: (auto, 1fr, auto), column-gutter: (2mm, 0mm), align: horizon,
    text(size: 1.25em, fill: dust, weight: "bold", title),
    line(length: 100%, stroke: 1pt + dust),
    circle(radius: 0.9mm, fill: dust),
  ),
)
