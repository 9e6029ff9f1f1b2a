// The body, its zones and its malaise. The figure faces the reader: its left is on the right.
#import "/templates/parts.typ": *

#let arm = "M29 45c-8 2-11 7-12 15l-4 26-6 27c-4 7-4 15 2 16s9-6 10-13l10-28 3-17z"
#let leg = "M33 116l-3 39 3 39-8 7c-2 3 0 5 3 5h16c2 0 3-2 3-4l2-46 2-35z"
#let head = "M52 8c9 0 14 6 14 15s-6 17-14 17-14-8-14-17S43 8 52 8z"
#let torso = "M45 42q7 4 14 0l13 3-3 30v20l2 18-19 5-19-5 2-18V75l-3-30z"
#let hat = "M38 12C38 4 44 1 52 1s14 3 14 11l9 5q-23 3-46 0z"
#let leaders = "M0 27h38M104 32L58 60M0 88h12M104 88H92M0 157h30M104 157H74"

#let path(outline, attributes: "") = "<path d='" + outline + "' " + attributes + "/>"
#let silhouette = image(width: 100%, bytes((
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 104 210' stroke-width='1.2' stroke-linejoin='round'",
  "fill='" + wash.to-hex() + "' stroke='" + style.accent.to-hex() + "'>",
  ..(head, torso, arm, leg).map(path),
  ..(arm, leg).map(path.with(attributes: "transform='matrix(-1 0 0 1 104 0)'")),
  path(hat, attributes: "stroke='none' fill='" + style.second.to-hex() + "'"),
  path(leaders, attributes: "stroke-width='0.5' stroke-dasharray='1.5 1.5'"),
  "</svg>",
).join(" ")))

#let anatomy(zones, malaise) = {
  let zone(name, side) = {
    let it = zones.find(it => it.name.id == name)
    align(side + horizon)[#it.label #if it.left < 0 { strong(signed(it.left)) } \ #boxes(it.maximum, lost: it.maximum - it.left, round: true, size: 4mm)]
  }
  grid(
    columns: (1fr, 30mm, 1fr), rows: (16mm, 19mm, 26mm), column-gutter: 1.5mm,
    zone("head", right), grid.cell(rowspan: 3, silhouette), zone("torso", left),
    zone("right_arm", right), zone("left_arm", left),
    zone("right_leg", right), zone("left_leg", left),
  )
  let steps = malaise.boxes.map(it => filled(signed(it))) + (g("print-coma"),)
  grid(
    columns: (22mm,) + (auto,) * steps.len(), column-gutter: 1mm, align: horizon,
    g("print-malaise"),
    ..steps.enumerate().map(((place, words)) => box(
      width: if place == steps.len() - 1 { 14mm } else { 8mm }, height: 6mm, radius: 2pt, stroke: 0.6pt,
      fill: if place < malaise.ticked { style.accent.lighten(70%) },
      align(center + horizon, if place < malaise.ticked { strike(stroke: 1.2pt + style.accent, strong(words)) } else { words }),
    )),
  )
}
