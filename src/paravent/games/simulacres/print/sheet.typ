#import "/templates/parts.typ": *
#import "body.typ": anatomy
#let (sheet, facts) = data

// One ink for each term of a test.
#let inks = (component: style.second, means: style.accent, domain: rgb("#23507c"))

#let row-of(title, scores, ink: style.accent) = block(above: 2.5mm, below: 2.5mm, grid(
  columns: (27mm,) + (1fr,) * scores.len(), column-gutter: 2.5mm, align: horizon,
  text(fill: ink, weight: "bold", size: 9pt, tracking: 0.05em, upper(title)),
  ..scores.map(((label, value)) => plaque(label, value, ink: ink, size: 18pt, height: 7.5mm)),
))

#let labelled(scores) = scores.map(((member, value)) => (member.label, value))

#let energies = if sheet.kind == "full" or sheet.energies.total > 0 {
  let level(energy) = if sheet.energies.at(energy.id) > 0 { sheet.energies.at(energy.id) } else [–]
  row-of(g("field-energies"), facts.energies.map(it => (it.label, level(it))), ink: luma(70))
}

#let health = [
  = #g("print-health")
  #if facts.malaise != none { anatomy(facts.zones, facts.malaise) }
  #for it in facts.gauges { gauge((label: it.label, value: it.left, maximum: it.maximum), round: true, size: 4mm) }
]

#let armour(it) = if it != none { strong[#it.evasion/#it.protection] }

#let worn((piece, kind)) = {
  let covered = ("head", "torso", "arms", "legs").filter(part => piece.at(part))
  ([#term(piece.name) #small(covered.map(part => g("field-" + part)).join(", "))], armour(kind))
}

#let gear = [
  = #g("print-in-a-fight")
  #ledger(listed(facts.weapons.pairs()).map(((name, damage)) => (term(name), damage)), least: 3)
  #ledger(facts.worn.map(worn), header: (g("field-worn"), g("print-armour-key")), least: 2, spare: 0)
]

#let talent((name, level)) = ([#term(name) #if name in sheet.metier_talents { small(g("print-from-metier")) }], level)

// A mage's second page.
#let magic() = if facts.grimoire != none and (blank or sheet.schools.len() + sheet.spells.len() > 0) [
  #let (schools, spells, ..) = facts.grimoire
  #pagebreak(weak: true)
  = #g("field-magic")
  #for row in schools.pairs().chunks(4) {
    row-of(g("field-schools"), row.map(((name, level)) => (term(name), if level > 0 { level } else [–])))
  }
  #ledger(
    spells.pairs().map(((name, practice)) => (term(name), practice)),
    header: (g("field-spells"), g("print-practice")), least: if blank { 10 } else { 3 },
  )
]

#let full() = {
  for row in facts.rows { row-of(row.label, labelled(row.scores), ink: inks.at(row.field)) }
  energies
  side-by-side[
    #health
    #gear
  ][
    = #g("field-talents")
    #let unrated = sheet.metier_talents.filter(name => name not in facts.talents).map(name => (name, none))
    #ledger((facts.talents.pairs() + unrated).map(talent), least: 10)
    #entry(g("field-hobbies"), sheet.hobbies.map(term).join(", "))
    #entry(g("print-experience"), if sheet.experience > 0 { strong[#sheet.experience] })
    #if facts.grimoire != none { entry(g("print-resist-spell"), strong[#facts.grimoire.resistance]) }
    #belongings(least: 7)
  ]
  prose(g("field-description"), sheet.description)
  magic()
}

#let creature() = {
  row-of(g("value-creature"), labelled(facts.ratings))
  energies
  let damage(field) = {
    let (column, shift) = sheet.at(field)
    (g("field-" + field), "[" + column.id + if shift != 0 { signed(shift) } + "]")
  }
  side-by-side(health)[
    = #g("print-in-a-fight")
    #ledger((
      ..("pv_damage", "ps_damage").filter(field => sheet.at(field) != none).map(damage),
      ([#g("field-armour") #small(g("print-armour-key"))], armour(sheet.armour)),
      ..if sheet.drowns { ((g("field-drowns"), none),) },
    ))
  ]
  if sheet.tags != () { entry(g("print-attack-tags"), sheet.tags.map(term).join(", ")) }
  prose(g("field-description"), sheet.notes)
}

#let villainy() = if sheet.villainy != none [
  #let (part, gang, survival, flaws, traits) = sheet.villainy
  = #part.label
  #entry(g("field-gang"), term(gang))
  #entry(g("field-survival"), strong[#survival])
  #entry(g("field-flaws"), flaws.map(term).join(", "))
  #entry(g("field-traits"), traits.map(term).join(", "))
]

#let tendencies() = [
  = #g("field-tendencies")
  #ledger(sheet.tendencies.map(it => (term(it.name), it.strength)), least: 3)
]

#let extra() = {
  let tests = ((g("print-plain-test"), sheet.numbers.value), (g("print-metier-test"), sheet.metier_value))
  row-of([#g("value-extra") \ #sheet.grade.label], tests)
  energies
  side-by-side(health + gear, villainy() + tendencies())
  prose(g("field-description"), sheet.notes)
}

#show: sheet-page.with(identity: if "metier" in sheet { ((g("field-metier"), term(sheet.metier)),) } else { () })
#v(2mm)
#(full: full, creature: creature, extra: extra).at(sheet.kind)()
#if facts.idle_spells != () { entry(g("print-idle-spells"), facts.idle_spells.map(term).join(", ")) }
#powers()
#notes()
