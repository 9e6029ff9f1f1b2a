// A card for each fighter, two abreast.
#import "parts.typ": *

#let card(it) = {
  grid(
    columns: (1fr, auto), align: horizon, inset: (bottom: 1.6mm),
    stroke: (bottom: 0.8pt + style.accent),
    figure-of(it.name, size: 12pt, fill: style.accent), if it.at("portrait", default: none) == none { emblem(5mm) } else { portrait(it.portrait, 11mm) },
  )
  table(
    columns: (27mm, 1fr), inset: (x: 0.8mm, y: 1.1mm), stroke: none, fill: (_, y) => if calc.odd(y) { wash },
    ..it.stats.map(((label, value)) => (strong(label), value)).flatten(),
  )
  for each in (..it.powers, ..it.conditions) { blurb(each) }
  for each in it.status.gauges { gauge(each, label-width: 17mm, size: 3.2mm) }
  let state = (it.status.penalty, ..it.effects).filter(words => words != none)
  entry(t("notes"), state.join(" · "))
}

#let gap = 5mm
#let padding = 3mm

// A pair stays on one page, and shares one height, unless it is too long for that.
#let pair(cards) = layout(room => {
  let frame = block.with(width: 100%, inset: padding, radius: style.radius, stroke: 0.7pt + style.accent)
  let tallest = calc.max(..cards.map(it => measure(frame(it), width: (room.width - gap) / 2).height))
  let fits = tallest < 200mm
  block(breakable: not fits, grid(
    columns: (1fr, 1fr), column-gutter: gap, ..cards.map(frame.with(height: if fits { tallest } else { auto })),
  ))
})

#let stat-blocks(fighters) = for cards in fighters.map(card).chunks(2) { block(spacing: gap, pair(cards)) }
