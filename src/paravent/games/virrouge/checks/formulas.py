"""Which numbers of a sheet make the score of a check."""

from dataclasses import replace

from paravent.engine import Modifier, nonzero
from paravent.games.virrouge.character import Mark, Sheet, Skill
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.gear.catalogue import Zone
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import fold


def skill_on(rules: HouseRules, sheet: Sheet, name: str) -> Skill:
    """The skill as the sheet has it, or else unowned at its base score."""
    return sheet.written(name) or Skill(name, sheet.base_score(rules, name), mark=Mark.UNOWNED)


def skill_names(rules: HouseRules, *sheets: Sheet) -> list[str]:
    """Those of the catalogue, then any others on these sheets."""
    listed = [skill.name for skill in rules.offered(rules.catalogue)]
    written = [skill.name for sheet in sheets for skill in sheet.skills]
    return list({fold(name): name for name in listed + written}.values())


def unowned_skills(rules: HouseRules, sheet: Sheet) -> list[Skill]:
    """Those of the catalogue or the sheet that are neither owned nor crossed."""
    skills = (skill_on(rules, sheet, name) for name in skill_names(rules, sheet))
    return [skill for skill in skills if skill.mark is Mark.UNOWNED]


def skill_check(
    rules: HouseRules,
    sheet: Sheet,
    skill: Skill,
    setback: int,
    *extra: Modifier,
    with_items: bool = True,
    insist: bool = False,
) -> PercentileCheck:
    items = sheet.items_for(skill.name) if with_items else []
    if skill.mark is Mark.UNOWNED:
        score = Modifier(skill.score, t("base-score-source"), "creation")
    else:
        score = Modifier(skill.score, skill.label, "check")
    return PercentileCheck(
        skill=score,
        modifiers=nonzero(
            *(Modifier(item.bonus, t.term(item.name), "check") for item in items),
            Modifier(setback, t("setback-source"), "mishap"),
            *extra,
        ),
        critical=skill.critical,
        fumble=skill.fumble,
        insist=insist,
        tie_succeeds=rules.tie_succeeds,
        automatic_from=rules.automatic_from,
        title=skill.label,
    )


def zone_penalty(rules: HouseRules, zone: Zone) -> int:
    return {Zone.TORSO: 0, Zone.HEAD: rules.head_penalty}.get(zone, rules.limb_penalty)


def calling(rules: HouseRules, zone: Zone) -> Modifier:
    return Modifier(zone_penalty(rules, zone), t(f"aimed-at-{zone}"), "combat-numbers")


def hindrances(rules: HouseRules, zone: Zone, off_balance: bool) -> tuple[Modifier, ...]:
    """On an attack: the zone that it calls, and a critical defence against the one before."""
    return (
        calling(rules, zone),
        Modifier(rules.off_balance_penalty * off_balance, t("off-balance"), "combat-numbers"),
    )


def against_a_critical(defence: PercentileCheck) -> PercentileCheck:
    """Only a critical will do, which a success without a roll never is."""
    return replace(defence, needs_critical=True, insist=True)
