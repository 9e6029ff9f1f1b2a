// Chicago, 1929: newsprint, brass and oxblood.
#let oxblood = rgb("#7d1d1d")
#let style = (
  accent: oxblood,
  second: rgb("#7a5a14"),
  title-font: "New Computer Modern",
  emblem: "emblem.svg",
  radius: 0pt,
  heading: title => stack(
    text(fill: oxblood, tracking: 0.1em, weight: "bold", upper(title)),
    1.5mm, line(length: 100%, stroke: 0.9pt + oxblood),
    0.6mm, line(length: 100%, stroke: 0.3pt + oxblood),
  ),
)
