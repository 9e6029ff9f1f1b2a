// The GM's screen: three columns of tables, each with its basis.
#import "parts.typ": *
#show: paper.with(flipped: true, size: 8.5pt)

#let badge(words, ours) = box(
  inset: (x: 1.2mm, y: 0.8mm), radius: 1mm,
  stroke: if ours { (paint: style.second, thickness: 0.6pt, dash: "densely-dashed") } else { hairline },
  text(size: 6.5pt, fill: if ours { style.second } else { faint }, words),
)

// A short panel is never split between two columns.
#let whole(body) = layout(room => block(breakable: measure(body, width: room.width).height > 75mm, body))

#let marked(words, mark) = if mark == "" { words } else [#words~#text(fill: style.second, strong(mark))]

#let panel(it) = {
  let count = calc.max(1, it.header.len(), ..it.rows.map(array.len))
  let padded(row) = row + ("",) * (count - row.len())
  let rows = it.rows.map(padded)
  let longest = range(count).map(x => calc.max(0, ..rows.map(row => row.at(x).clusters().len())))
  let widest = calc.max(..longest)
  let width(length) = if widest <= 8 or length == widest { 1fr } else if length > 30 { 1fr } else { auto }
  let is-figures(x) = x > 0 and longest.at(x) <= 8
  heading(it.title)
  block(sticky: true, above: 0mm, below: 1mm, {
    badge(it.basis.label, it.basis.id != "stated")
    if it.changed { h(1mm) + badge(strong(t("changed")), true) }
  })
  set text(size: 7.5pt) if count > 5
  table(
    columns: longest.map(width),
    inset: (x: if count > 5 { 0.5mm } else { 1.5mm }, y: 1.1mm), stroke: none,
    align: (x, _) => if is-figures(x) { center } else { left },
    fill: (_, y) => if calc.odd(y) { wash },
    ..if it.header != () { (table.header(..padded(it.header).map(x => strong(text(fill: style.accent, x)))),) },
    ..rows.zip(it.marks).map(((row, mark)) => (marked(row.first(), mark), ..row.slice(1))).flatten(),
    ..if it.legend != () {
      (table.footer(table.cell(colspan: count, fill: none, align: left, small(it.legend.join(" · ")))),)
    },
  )
}

#let conditions = if data.conditions != () {
  heading(t("conditions"))
  block(sticky: true, above: 0mm, below: 1mm, badge(t("ours"), true))
  for it in data.conditions { block(spacing: 2mm)[#strong(it.label) #h(1mm) #it.sentence] }
}

#let changes = {
  heading(t("house-rules"))
  for (label, lines) in data.changes { block(spacing: 2.2mm)[#strong(label) \ #lines.join(linebreak())] }
  if data.changes == () { par(t("no-change")) }
  par(small(t("bases")))
}

#masthead(data.name, none, size: 10mm)
#columns(3, gutter: 7mm, for body in (..data.panels.map(panel), conditions, changes).filter(x => x != none) { block(spacing: 4.5mm, whole(body)) })
