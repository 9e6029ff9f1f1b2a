// The look of a game that has none of its own. A game's `print/style.typ` gives the same keys.
#let style = (
  accent: luma(40),
  second: luma(90),
  title-font: "Libertinus Serif",
  emblem: none,
  radius: 2pt,
  // Draws a section's title.
  heading: title => block(width: 100%, inset: (bottom: 3pt), stroke: (bottom: 0.8pt), strong(title)),
)
