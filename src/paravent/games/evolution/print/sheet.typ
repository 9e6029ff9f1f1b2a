#import "/templates/parts.typ": *
#let (sheet, vitals, facts) = data
#let notes-experience = "experience" in sheet

#show: sheet-page.with(identity: ("concept", "profile").map(field => (g("field-" + field), term(sheet.at(field)))))

#let typed(value) = figure-of(value, size: 0.85em)
#let experience(points) = if points > 0 { typed(points) }

#let notches(score) = range(calc.max(6, score)).map(notch => box(
  width: 3mm, height: 1.8mm, stroke: 0.5pt + style.accent, fill: if notch < score and not blank { style.accent },
)).join(h(0.7mm))

#let characteristic(row) = block(
  width: 100%, inset: 2mm, stroke: 0.9pt + style.accent, radius: style.radius,
  align(center, stack(
    spacing: 1.6mm,
    figure-of(upper(row.characteristic.label), fill: style.accent),
    box(height: 7mm, align(horizon, filled[
      #figure-of(row.current, size: 20pt)#if row.current != row.own { small[ (#row.own)] }
    ])),
    notches(row.current),
    small[#tick-box(crossed: row.characteristic == sheet.weakness, size: 2.4mm) #g("print-weak")],
    block(width: 100%, inset: (y: 1mm), stroke: (bottom: hairline))[
      #box(height: 0.7em)#row.quality #if row.quality != none { typed(row.quality_worth) }
    ],
    ..if notes-experience { (align(left, entry(g("print-xp"), experience(row.experience))),) },
  )),
)

#let skill(row) = {
  let (head, speciality, subject) = row.parts
  let name = [#term(head) #emph(term(speciality)) #if subject != "" { emph[(#term(subject))] }]
  let cells = (name, typed(row.score), [#small(row.characteristic.label) #typed(row.roll)])
  cells + if notes-experience { (experience(row.experience),) }
}

#let skills(rows, least) = ledger(
  rows.map(skill), least: least, spare: if blank { 1 } else { 0 },
  columns: (1fr, 9mm, if blank { 20mm } else { 28mm }) + if notes-experience { (8mm,) },
  header: (none, g("field-score"), g("print-roll")) + if notes-experience { (g("print-xp"),) },
)

#let weapon(row) = (
  [#term(row.weapon.name) #if row.count > 1 [× #row.count]], typed(row.weapon.potential), typed(row.roll),
)

// Each box is the point of damage that it is numbered for.
#let level(row) = (
  if row.level == facts.health and not blank { strong(row.level.label) } else { row.level.label },
  if row.penalty != none { typed(row.penalty) },
  row.damage.filter(point => point > 0).map(point => box({
    tick-box(crossed: point <= vitals.damage, size: 4mm)
    place(center + horizon, dy: 0.35mm, filled(text(size: 6pt, fill: faint)[#point]))
  })).join(h(0.6mm)),
)

#v(2mm)
#grid(columns: (1fr,) * 5, column-gutter: 2.5mm, ..facts.characteristics.map(characteristic))

#side-by-side[
  = #g("field-skills")
  #skills(facts.skills, 13)
  #if facts.other_experience != () [
    = #g("print-learning")
    #ledger(facts.other_experience, spare: 0)
  ]
  = #g("field-rifts")
  #skills(facts.rifts, if blank { 3 } else { 1 })
  #grid(
    columns: (1fr,) * if notes-experience { 2 } else { 3 }, column-gutter: 4mm,
    entry(g("field-nexts"), typed(sheet.nexts)),
    entry(g("field-regressions"), typed(sheet.regressions)),
    ..if not notes-experience { (entry(g("print-xp"), experience(sheet.experience_points)),) },
  )
  = #g("field-episodes")
  #if blank { ledger((), least: 4) } else { sheet.episodes.map(it => box[#term(it.name) #typed(it.level)]).join(" · ") }
  #entry(g("field-set_aside"), typed(sheet.set_aside))
][
  = #g("print-health")
  #ledger(facts.track.map(level), columns: (1fr, auto, 56%), spare: 0)
  #entry(g("field-damage"), [#typed(vitals.damage) / #typed(facts.hit_points)])
  #if blank { small(g("print-blank-boxes")) } else { emph(facts.conditions.join(" · ")) }
  = #g("print-fight")
  #ledger(
    ("passive", "active").map(kind => (
      g("print-" + kind), ..(facts.melee, facts.ranged).map(it => filled(typed(it.at(kind)))),
    )),
    columns: (1fr, 20mm, 20mm), header: (none, g("print-melee"), g("print-ranged")), spare: 0,
  )
  #grid(
    columns: (auto, 1fr), column-gutter: 5mm, align: bottom,
    box(width: 33mm, entry(g("print-actions"), typed(facts.actions))),
    entry(g("field-armour"), [#term(sheet.armour) #for worn in facts.armour { typed(signed(worn.value)) }]),
  )
  #ledger(
    listed(facts.weapons).map(weapon), least: if blank { 4 } else { 2 }, spare: 0,
    columns: (1fr, 20mm, 20mm), header: (g("field-weapons"), g("print-potential"), g("print-roll")),
  )
  #belongings(least: if blank { 3 } else { 1 })
  #grid(
    columns: (1fr, 1fr), column-gutter: 5mm,
    entry(g("print-wealth"), facts.wealth),
    entry(g("field-ruin"), if sheet.ruin > 0 { typed(sheet.ruin) }),
    ..("funds", "money").map(field => entry(g("print-" + field), typed[#sheet.at(field)~\$])),
  )
  #if vitals.reserves != () [
    = #g("print-reserves")
    #ledger(vitals.reserves.map(it => ([#it.person #small(term(it.skill))], it.size)))
  ]
  #if sheet.description != "" { emph(sheet.description) }
]
// A Déchirure's flavour gives way to its rule, so that a hero stays on one page.
#{
  set text(size: 0.92em)
  powers(listed: data.powers.map(it => if it.sentence == none { it } else { it + (text: none) }))
}
#notes()
