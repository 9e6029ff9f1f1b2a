#import "/templates/parts.typ": *
#let (sheet, vitals, facts) = data
#let glass = style.second

#show: sheet-page.with(identity: ("race", "metier").map(field => (g("field-" + field), term(sheet.at(field)))))

// The hundred faces of the die, one percent each.
#let track(skill) = box(width: 100%, height: 2.2mm, stroke: hairline, {
  let span(from, to, ink) = place(left, dx: from * 1%, rect(width: (to - from) * 1%, height: 100%, fill: ink))
  if not blank {
    span(0, skill.score, glass.lighten(75%))
    span(0, skill.critical, glass)
    span(skill.fumble - 1, 100, style.accent)
  }
  for ten in range(10, 100, step: 10) { place(left, dx: ten * 1%, line(angle: 90deg, length: 100%, stroke: hairline)) }
})

#let marks(skill) = (star: "★", cross: "×").pairs().map(((mark, sign)) => {
  if skill.mark.id == mark { text(fill: style.accent, weight: "bold", size: 1.25em, sign) } else { text(fill: luma(190), sign) }
}).join(h(0.5mm))

#let skills(rows, spare) = ledger(
  rows.map(it => (
    term(it.name), marks(it), filled(figure-of(it.score, size: 1.15em)),
    filled(text(fill: glass)[≤ #it.critical]), track(it), filled(text(fill: style.accent)[≥ #it.fumble]),
  )),
  columns: (1fr, 8mm, 9mm, 12mm, 20mm, 11mm), centred: true, spare: spare,
  header: (none, none, g("field-score"), g("print-critical"), none, g("print-fumble")),
)

#let gear(it, ..details) = {
  let worth = if not it.row.at("natural", default: false) {
    ([#g("print-resists") 1-#it.row.resistance (#it.row.resistance_die.id)], [#g("print-price") #it.row.price])
  }
  [#it.label #if it.breakage > 0 { strong[(#g("print-breakage") #it.breakage)] } \ ]
  small((details.pos() + (g("value-" + it.nature.id),) + it.row.at("tags", default: ()).map(term) + worth).join([ · ]))
}

#let item(it) = (
  [#term(it.name) #small((it.helps, it.power).filter(name => name != "").map(term).join([ · ])) #if it.price > 0 { small[· #g("print-price") #it.price] }],
  if it.bonus != 0 { signed(it.bonus) },
)

#let statistics = (
  (g("field-phy"), sheet.phy),
  ..sheet.statistics.map(it => (term(it.name), it.rating)),
  ..((hide[X], none),) * if blank { 3 } else { 0 },
  (g("field-natural_protection"), sheet.natural_protection),
  (g("field-reserve"), sheet.reserve),
)

#v(2mm)
#grid(
  columns: (1fr,) * calc.min(statistics.len(), 6), gutter: 2.5mm,
  ..statistics.map(((label, value)) => plaque(text(size: 8.5pt, label), value, ink: glass)),
)

#side-by-side(columns: (6fr, 5fr))[
  = #g("field-skills")
  #if blank { skills(facts.unowned_skills, 3) } else {
    skills(facts.general_skills, 3)
    heading(g("print-combat-skills"))
    skills(facts.combat_skills, 2)
  }
  #small(g("print-marks-key"))
  #if not blank and facts.unowned_skills != () [
    = #g("print-other-skills")
    #facts.unowned_skills.map(it => [#term(it.name)~#strong[#it.score]]).join([ · ])
  ]
  #if not blank [
    = #g("field-reserve")
    #ledger(facts.wares.map(it => (it.label, it.price)), spare: 0)
  ]
][
  = #g("print-health")
  #gauge((label: g("print-pv"), value: facts.pv, maximum: sheet.max_pv), round: true, size: 3mm, ink: style.accent)
  #gauge((label: g("print-pe"), value: facts.pe, maximum: sheet.max_pe), round: true, size: 3mm, ink: glass)
  #entry(g("print-dead-at"), [#strong[#facts.dead_at] #g("print-pv") #h(1fr) #emph(data.status.penalty)])
  = #g("field-weapons")
  #ledger(
    listed(facts.weapons).map(it => (gear(it.arm, term(it.arm.row.skill), [#it.pe_cost #g("print-pe")]), it.damage)),
    least: if blank { 4 } else { 0 },
  )
  = #g("field-protections")
  #ledger(
    facts.cover.map(((nature, zones)) => (g("value-" + nature.id), ..zones.map(it => filled(it.last())))),
    header: (none, ..facts.cover.first().last().map(((zone, _)) => g("field-" + zone.id))),
    columns: (2fr,) + (1fr,) * 4, centred: true, spare: 0,
  )
  #ledger(facts.pieces.map(it => (gear(it), none)), least: 2, spare: 0)
  = #g("field-items")
  #ledger(sheet.items.map(item), least: 6)
]
#prose(g("field-description"), sheet.description)
#powers()
#notes()
