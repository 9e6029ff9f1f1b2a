#import "/templates/parts.typ": *
#let (sheet, vitals, facts) = data

#show: sheet-page.with(identity: ((g("field-career"), term(sheet.career)),))

#let rank((characteristic, field)) = block(stroke: 0.3pt + style.accent, inset: 0.8mm, plaque(
  [#text(font: style.title-font, size: 12pt, tracking: 0.15em, characteristic.label) \ #text(weight: "regular", small(g("field-" + field)))],
  sheet.ranks.at(field), size: 26pt, height: 13mm,
))

#let stage(row) = (
  if row.current and not blank { strong(row.label) } else { row.label },
  if row.penalty != 0 { strong(signed(row.penalty)) + h(2mm) },
  row.boxes.map(wounds => tick-box(crossed: wounds <= vitals.wounds, size: 5mm)).join(h(1.2mm)),
)

#let weapon(row) = if row.weapon == none { (row.label, none, none) } else {
  let shots = row.weapon.shots
  let load = if shots > 12 [#row.shots_left / #shots] else {
    boxes(shots, lost: shots - row.shots_left, size: 2.4mm, round: true)
  }
  (row.label, load, row.weapon.formula)
}

#let bonuses(rows, least) = ledger(rows.map(it => (term(it.name), signed(it.bonus))), least: least)

#v(3mm)
#grid(columns: (1fr,) * 6, column-gutter: 3mm, ..facts.characteristics.map(rank))

#side-by-side[
  = #g("field-skills")
  #bonuses(sheet.skills, 10)
  = #g("field-traits")
  #bonuses(sheet.traits, 4)
  #v(2mm)
  #grid(
    columns: (1fr, 1fr), column-gutter: 3mm,
    plaque(g("print-experience"), if sheet.experience > 0 { sheet.experience }, size: 16pt),
    plaque(g("print-dollars"), if sheet.dollars > 0 { sheet.dollars }, size: 16pt),
  )
][
  = #g("print-health") #if sheet.undead [· #g("field-undead")]
  #ledger(facts.stages.map(stage), columns: (1fr, auto, auto), spare: 0)
  #if blank { small(g("print-blank-boxes")) }
  = #g("field-weapons")
  #ledger(
    listed(facts.weapons).map(weapon), least: 4,
    columns: (1fr, auto, 14mm), header: (none, g("field-shots"), g("print-damage")),
  )
  #entry(g("print-actions-per-turn"), strong[#facts.actions])
  #belongings(least: 5)
]
#prose(g("field-description"), sheet.description)
#powers()
#notes()
