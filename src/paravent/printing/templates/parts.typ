// What every printed page is made of.
#import "data.typ": *
#import "/game/style.typ": style

#let faint = luma(95)
#let hairline = 0.4pt + luma(165)
#let wash = style.accent.lighten(92%)
#let line-height = 6.2mm

#let small(body) = text(size: 0.82em, fill: faint, body)
#let figure-of(value, size: 1em, fill: black) = text(
  font: style.title-font, weight: "bold", size: size, fill: fill, [#value],
)

// A one-colour drawing of the game's, in the ink asked for.
#let emblem(size, ink: style.accent) = if style.emblem != none {
  let drawing = read("/game/" + style.emblem).replace("#000", ink.to-hex())
  let frame = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64' fill='" + ink.to-hex() + "'>"
  image(bytes(frame + drawing + "</svg>"), width: size)
}

// An image of the table's, no wider than the text and no taller than `most`.
#let picture(file, most) = layout(room => {
  let content = read("/files/" + file, encoding: none)
  let fits = measure(image(content, width: room.width)).height <= most
  if fits { image(content, width: room.width) } else { image(content, height: most) }
})
#let portrait(file, size) = box(
  clip: true, radius: 50%, stroke: 1pt + style.accent, image(read("/files/" + file, encoding: none), width: size),
)

#let paper(flipped: false, size: 10pt, body) = {
  set document(title: if data.name == "" { data.game.title } else { data.name }, date: none)
  set text(font: "Libertinus Serif", size: size, lang: data.language)
  set par(leading: 0.5em, spacing: 0.7em)
  set page(
    "a4",
    flipped: flipped,
    margin: (x: 13mm, top: 12mm, bottom: 19mm),
    footer-descent: 3mm,
    footer: context {
      set text(size: 7pt, fill: faint)
      let pages = counter(page).final().first()
      grid(
        columns: (1fr, auto), column-gutter: 6mm, inset: (top: 4pt),
        [#data.game.title. #data.game.credit #t("unofficial")],
        if pages > 1 [#counter(page).display() / #pages],
      )
    },
  )
  show heading: it => block(
    above: 4.6mm, below: 2.2mm, sticky: true, width: 100%,
    text(size: size, font: style.title-font, (style.heading)(it.body)),
  )
  // The embedded fonts have no heavy cross.
  show "✕": "×"
  // A word too long for its column may break anywhere.
  show regex("\S{19,}"): it => it.text.clusters().map(box).join()
  body
}

#let masthead(kind, title, size: 19mm, face: none) = block(below: 4mm, grid(
  columns: (auto, 1fr),
  column-gutter: if style.emblem == none and face == none { 0mm } else { 5mm },
  align: horizon,
  if face == none { emblem(size) } else { portrait(face, size) },
  stack(
    spacing: 3mm,
    text(font: style.title-font, size: 9pt, fill: style.accent, tracking: 0.06em)[
      #strong(upper(data.game.title)) #h(1fr) #text(fill: faint, tracking: 0em, kind)
    ],
    line(length: 100%, stroke: 1.2pt + style.accent),
    title,
  ),
))

#let big-name(name, size: 24pt) = figure-of(name, size: if name.clusters().len() > 28 { 14pt } else { size })

// A labelled line, to read or to write on.
#let entry(label, value) = grid(
  columns: (auto, 1fr), column-gutter: 2mm, align: bottom, inset: (y: 1.2mm),
  small(label), grid.cell(stroke: (bottom: hairline), [#filled(value)]),
)

// `identity` holds pairs of a label and a value.
#let sheet-page(identity: (), body) = paper({
  masthead(t("sheet"), if blank { v(4mm) + entry(t("name"), none) } else { big-name(data.name) }, face: data.portrait)
  let entries = (..identity, (t("player"), none))
  grid(
    columns: (..identity.map(_ => 3fr), 2fr), column-gutter: 6mm, align: bottom,
    ..entries.map(pair => entry(..pair)),
  )
  if data.effects != () { emph(data.effects.join(" · ")) }
  body
})

#let side-by-side(columns: (1fr, 1fr), ..sides) = block(
  above: 5.5mm, grid(columns: columns, column-gutter: 7mm, ..sides),
)

// Ruled rows, then empty ones: `spare` of them, or as many as make `least` in all.
#let ledger(rows, columns: (1fr, auto), header: none, spare: 1, least: 0, centred: false) = {
  let empty = ((none,) * columns.len(),) * calc.max(spare, least - rows.len())
  let cells(row) = row.enumerate().map(((place, cell)) => {
    if place == 0 { box(height: 0.66em) + [#cell] } else if type(cell) == content { cell } else { strong[#cell] }
  })
  table(
    columns: columns,
    stroke: (_, _) => (bottom: hairline),
    inset: (x: 0.8mm, y: if blank { 1.9mm } else { 1.5mm }),
    align: (x, _) => horizon + if x == 0 { left } else if centred { center } else { right },
    ..if header != none { (table.header(..header.map(x => table.cell(inset: (y: 1mm), small(x)))),) },
    ..(rows + empty).map(cells).flatten(),
  )
}

#let tick-box(crossed: false, size: 3.6mm, round: false, ink: black) = box(
  width: size, height: size, baseline: 18%, stroke: 0.6pt + ink, radius: if round { 50% } else { 0.4pt },
  if crossed and not blank {
    set line(stroke: 1pt + style.accent)
    place(top + left, line(start: (15%, 15%), end: (85%, 85%)))
    place(top + left, line(start: (85%, 15%), end: (15%, 85%)))
  },
)

// Boxes by fives, the lost ones crossed. Past a hundred, a line serves better.
#let boxes(count, lost: 0, ..look) = if count > 100 { box(width: 100%, height: 5mm, stroke: (bottom: hairline)) } else {
  range(count)
    .chunks(5)
    .map(five => box(five.map(place => tick-box(crossed: place < lost, ..look)).join(h(0.7mm))))
    .join(h(2mm, weak: true))
}

#let gauge(it, label-width: 22mm, ..look) = block(above: 2mm, below: 2mm, grid(
  columns: (label-width, 1fr), column-gutter: 1mm, align: horizon,
  [#it.label #filled(strong[#if it.value != it.maximum [#it.value/]#it.maximum])],
  boxes(it.maximum, lost: it.maximum - it.value, ..look),
))

// A number in a frame, under its name.
#let plaque(label, value, ink: style.accent, size: 20pt, height: 9mm) = block(
  width: 100%, stroke: 0.9pt + ink, radius: style.radius, inset: (x: 1mm, top: 2mm, bottom: 1mm), breakable: false,
  align(center, stack(
    text(fill: ink, weight: "bold", label),
    box(height: height, align(horizon, figure-of(filled(value), size: size))),
  )),
)

#let belongings(least: 4) = [
  = #t("belongings")
  #let held = data.sheet.at("belongings", default: ())
  #ledger(held.map(it => (term(it.name), if it.count > 1 [× #it.count])), least: least)
]

// A power or a condition: its name, then its own words and what the rules do with it.
#let blurb(it) = block(above: 2mm, below: 2mm, breakable: it.text != none and it.text.len() > 600, {
  strong(it.label)
  if it.is_secret [ #small[(#t("secret"))]]
  if it.detail != none [ #small[(#it.detail)]]
  if it.text != none [ #h(1mm) #emph(it.text)]
  if it.sentence != none [ #h(1mm) #text(size: 0.9em, it.sentence)]
})

// The character's powers, or those `listed`, and then its conditions. Nothing where it has none.
#let powers(listed: auto, title: t("powers")) = {
  let listed = if listed == auto { data.powers } else { listed }
  for (title, blurbs) in ((title, listed), (t("conditions"), data.conditions)) {
    if blurbs != () and not blank { heading(title) + blurbs.map(blurb).join() }
  }
}

#let prose(title, words) = if words != "" [
  = #title
  #emph(words)
]

// Rules whatever is left of the last page.
#let notes() = block(height: 1fr, width: 100%, above: 5mm, layout(room => {
  let lines = int((room.height - 7mm) / line-height)
  if lines > 0 {
    heading(t("notes"))
    grid(columns: 1fr, rows: (line-height,) * lines, stroke: (bottom: hairline), ..([],) * lines)
  }
}))
