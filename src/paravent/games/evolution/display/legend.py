"""How a stat block is read."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from paravent.engine import legends
from paravent.games.evolution.character import (
    HIGHEST_SKILL,
    Floating,
    Qualities,
    QualityScores,
    Rift,
    Scores,
    SecondSheet,
    Skill,
)
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import Condition, usual_trial
from paravent.games.evolution.checks.training import usual_characteristic
from paravent.games.evolution.health.levels import Health
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import TRUNKS, in_full, read_name, skill_names
from paravent.games.evolution.words import t
from paravent.language import Text, fold

_ROLL = r"\d{1,2}[gd]\d{1,2}(?:[-+]\d{1,3})?(?!\w)"
_SCORE = rf"(?P<score>\d){legends.WHOLE}"
_RATING = rf"(?:(?P<roll>{_ROLL})|{_SCORE})"
_SUBJECT = r"\([^\d()]{1,50}\)"
_WORDS = r"[^\W\d][^\d,;:·.(\n]{0,50}?"
_SPECIALITY = rf"(?!passive|active)(?P<speciality>/[^\d,;:·]{{1,70}}?|{_WORDS}(?:\s*{_SUBJECT})?|{_SUBJECT})"


def _characteristic(which: str, number: str, **more: str) -> legends.Said:
    said: dict[str, object] = {f"scores.{which}": legends.integer(number)}
    if quality := more.get("quality") or more.get("printed_quality"):
        said[f"qualities.{which}"] = quality
    if worth := more.get("worth") or more.get("printed_worth"):
        said[f"quality_scores.{which}"] = int(worth)
    return said


def _rated(field: str, name: str, speciality: str = "", score: str = "1", roll: str = "") -> legends.Said:
    speciality = speciality.lstrip("/ ")
    speciality = speciality[1:-1] if speciality.startswith("(") else speciality
    row = {"name": f"{name}/{speciality}" if speciality else in_full(name) or name, "score": int(score)}
    return {field: [row], "_rolls": [{"field": field, "name": row["name"], "roll": roll}] if roll else []}


def _clues(rules: HouseRules) -> Iterator[legends.Clue | legends.Roster]:
    quality = (
        r"(?:\s*\((?P<quality>[^\d()+]{1,40}?)\s*(?:\+?(?P<worth>\d)(?:g0)?)?\)"
        rf"|\s+{legends.any_of(t('print-weak'))}(?:\s+(?P<printed_quality>[^\d\n+]{{1,40}})\+(?P<printed_worth>\d)(?:g0)?)?)?"
    )
    for each in Characteristic:
        labels = (each.label, each.value[:3])
        yield legends.Clue(labels, legends.NUMBER + quality, partial(_characteristic, each.value))
    yield legends.Clue((t("field-scores"),))
    yield legends.number("nexts", t("field-nexts"))
    yield legends.number("wealth", t("print-wealth"), t("field-wealth"))
    yield legends.free_words("concept", t("field-concept"))
    yield legends.free_words("profile", t("field-profile"))
    skill, rift = partial(_rated, "skills"), partial(_rated, "rifts")
    trunks = [each.name for each in TRUNKS.values() if each.specialities]
    simple = [*(x.name for x in TRUNKS.values() if not x.specialities), *(x.name for x in rules.added_skills)]
    alone = {x.subject or x.speciality for x in map(read_name, skill_names())}
    yield legends.Roster((), trunks, skill, rf"{_SPECIALITY}\s*:?\s*{_RATING}")
    yield legends.Roster((t("field-skills"),), simple, skill, _RATING)
    yield legends.Roster((), sorted(filter(in_full, alone)), skill, _SCORE)
    yield legends.Roster((t("field-rifts"),), [each.name for each in rules.rifts], rift, _RATING)
    yield legends.Roster(
        (t("field-weapons"), "Arme", "Weapon"),
        [each.name for each in rules.weapons],
        lambda name, count="1": {"weapons": [{"name": name}] * int(count)},
        r"(?:× ?(?P<count>[1-9])\b)?",
    )
    armours = [each.name for each in rules.armours]
    yield legends.Roster((t("field-armour"),), armours, lambda name: {"armour": name})


def _settle(rules: HouseRules, sheet: dict[str, Any], asides: legends.Said) -> Iterator[Text]:
    """A card gives rolls, and each score is the one that makes its roll."""
    known = SecondSheet(
        scores=Scores(**sheet.get("scores", {})),
        qualities=Qualities(**sheet.get("qualities", {})),
        quality_scores=QualityScores(**sheet.get("quality_scores", {})),
    )
    rolls = {(each["field"], each["name"]): each["roll"] for each in asides.get("_rolls", ())}
    unsure = []
    for field, row in [(x, each) for x in ("skills", "rifts") for each in sheet.get(x, ())]:
        name = row["name"]
        if roll := rolls.get((field, name)):
            sheets = (_having(known, field, name, score) for score in range(HIGHEST_SKILL + 1))
            scores = [score for score, each in enumerate(sheets) if _makes(rules, each, name, roll)]
            row["score"] = next(filter(None, scores), 0) if scores else row["score"]
            if not scores:
                yield t("roll-of-no-score", skill=read_name(name).label, roll=roll, score=row["score"])
            elif scores[-1] > row["score"]:
                unsure.append(t("scored", name=read_name(name).label, score=row["score"]))
        # The best skills are printed first, and may serve the next through their common trunk.
        known = _having(known, field, name, row["score"])
    if unsure:
        yield t("roll-of-several-scores", skills=tuple(unsure))
    of_rifts = {fold(rules.power_of(each.name)) for each in known.rifts}
    sheet["powers"] = [each for each in sheet.get("powers", ()) if fold(each["name"]) not in of_rifts]


def _having(sheet: SecondSheet, field: str, name: str, score: int) -> SecondSheet:
    if field == "skills":
        return replace(sheet, skills=(*sheet.skills, Skill(name, score)))
    return replace(sheet, rifts=(*sheet.rifts, Rift(name, score)))


def _makes(rules: HouseRules, sheet: SecondSheet, name: str, roll: str) -> bool:
    who = Condition(rules, sheet, Floating(), Health.FIT)
    made: Text = usual_trial(who, usual_characteristic(rules, sheet, name), name, None).check.notation()
    return made.render("fr").replace("−", "-") == fold(roll).replace("−", "-")


LEGEND = legends.Legend(_clues, [f"scores.{each}" for each in Characteristic], _settle)
