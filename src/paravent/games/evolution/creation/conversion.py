"""A character of the first edition, carried over to the second."""

from dataclasses import astuple, fields, replace
from typing import Any

from paravent.engine import Conversion, Field, Form, Number
from paravent.games.evolution.character import Experience, FirstSheet, SecondSheet, Sheet
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.creation.choices import quality_scores
from paravent.games.evolution.growth.experience import parameter_field
from paravent.games.evolution.house_rules import SecondRules
from paravent.games.evolution.words import t
from paravent.language import InvalidInputError


def _proposed(rules: SecondRules, sheet: Sheet) -> dict[Characteristic, int]:
    """A new character's points, dealt round its Qualities from the best Characteristic down."""
    rated = sorted((x for x in Characteristic if sheet.qualities[x]), key=lambda x: -sheet.scores[x])
    dealt = (rated * rules.highest_new_quality)[: rules.quality_points]
    return {each: dealt.count(each) for each in Characteristic}


def _form(rules: SecondRules, sheet: FirstSheet) -> Form:
    form: list[Field] = []
    for each, score in _proposed(rules, sheet).items():
        name = sheet.qualities[each]
        label = t.term(name) if name else t("quality-of", characteristic=each.label)
        key, highest = f"{each}_quality_score", rules.highest_new_quality
        form.append(Number(key, label, default=score, low=0, high=highest, rule="quality-score"))
    if sheet.experience_points:
        best = max(Characteristic, key=sheet.scores.__getitem__)
        label = t("experience-where", points=sheet.experience_points)
        form.append(
            replace(parameter_field(rules, sheet), label=label, default=best.value, rule="sheet-conversion")
        )
    return form


def _convert(rules: SecondRules, sheet: FirstSheet, parameter: str = "", **scores: Any) -> SecondSheet:
    rated = quality_scores(scores)
    if (spent := sum(astuple(rated))) > rules.quality_points:
        raise InvalidInputError(t("qualities-overspent", spent=spent, points=rules.quality_points))
    shared = {each.name: getattr(sheet, each.name) for each in fields(Sheet)}
    experience = (Experience(parameter, sheet.experience_points),) if parameter else ()
    return SecondSheet(**shared, quality_scores=rated, experience=experience)


FROM_FIRST_EDITION = Conversion("evolution1", _form, _convert)
