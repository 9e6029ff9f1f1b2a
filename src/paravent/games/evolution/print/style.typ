// A police file on somebody with no past: typed under sodium lamps, then read off a laboratory screen.
#import "/templates/data.typ": data

#let is-first = data.game.id == "evolution1"
#let ink = rgb(if is-first { "#933c00" } else { "#005d70" })
#let style = (
  accent: ink,
  second: ink,
  title-font: "DejaVu Sans Mono",
  emblem: if is-first { "emblem1.svg" } else { "emblem2.svg" },
  radius: if is-first { 0pt } else { 4pt },
  heading: title => block(
    width: 100%, inset: (left: 2mm, y: 1.3mm), fill: ink.lighten(90%), stroke: (left: 3pt + ink),
    text(size: 0.9em, fill: ink, weight: "bold", tracking: 0.06em, upper(title)),
  ),
)
