"""How a stat block is read."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from paravent.engine import legends, row_named
from paravent.games.virrouge.character import Sheet
from paravent.games.virrouge.gear.catalogue import unlisted_attacks
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import Text

# `60 %`, a card's `60 [7/96] (2 PE)`, or a sheet's `★× 60 ≤ 7 ≥ 96`.
_SKILL = (
    rf"[★×\s]{{0,6}}(?P<score>\d{{1,3}})(?: ?%|{legends.WHOLE})"
    r"(?:\s*[\[≤]\s*(?P<critical>\d{1,2})\s*[/≥]\s*(?P<fumble>\d{1,3})\]?)?(?P<cost>(?=\s*\(\d+\s+pe\)))?"
)


def _skill(name: str, cost: str | None = None, **numbers: str) -> legends.Said:
    row = {"name": name} | {field: int(written) for field, written in numbers.items()}
    return {"skills": [row], "_in_use": [] if cost is None else [row]}


def _clues(rules: HouseRules) -> Iterator[legends.Clue | legends.Roster]:
    # A printed sheet also lists the skills that it lacks, and what its reserve can buy.
    yield legends.Clue((t("other-skills"),), r"(?:[^\d·]{1,90}\d+\s*·){0,300}[^\d·]{1,90}\d+", dict)
    yield legends.Clue((t("field-reserve"),), r"\+1 \D[\s\S]{0,200}?\bpe\s+\d+", dict)
    yield legends.Clue((t("step-body"), t("value-defence")))
    yield legends.number("phy", t("field-phy"))
    yield from legends.gauge("max_pv", "PV", t("field-max_pv"), "Points de vie", "HP", "Hit points")
    yield from legends.gauge("max_pe", "PE", t("field-max_pe"), "Points d'énergie", "Energy points")
    yield legends.number("natural_protection", t("field-natural_protection"), "Armure naturelle")
    yield legends.number("reserve", t("field-reserve"))
    yield legends.free_words("race", t("field-race"))
    yield legends.free_words("metier", t("field-metier"))
    yield legends.roster("statistics", rules.statistics, rated="rating")
    skills = [*(each.name for each in rules.catalogue), *unlisted_attacks()]
    yield legends.Roster((t("field-skills"),), skills, _skill, _SKILL)
    yield legends.roster("weapons", rules.weapons, t("field-weapons"), "Arme", "Weapon")
    yield legends.roster(
        "protections", rules.protections, t("field-protections"), "Protections", "Armure", "Armour"
    )

    def item(name: str) -> legends.Said:
        listed = row_named(rules.items, name)
        return {"items": [asdict(listed.as_carried()) if listed else {"name": name}]}

    yield legends.Roster((t("field-items"),), [each.name for each in rules.items], item)


def _settle(rules: HouseRules, sheet: dict[str, Any], asides: legends.Said) -> list[Text]:
    """A card gives the score of each attack and of the defence, owned or not."""
    untrained = Sheet(phy=sheet.get("phy", Sheet.phy))
    for row in asides.get("_in_use", ()):
        base = {"name": row["name"], "score": untrained.base_score(rules, row["name"])}
        sheet["skills"] = [each for each in sheet["skills"] if each != base]
    return []


LEGEND = legends.Legend(_clues, ("phy", "max_pv", "max_pe"), _settle)
