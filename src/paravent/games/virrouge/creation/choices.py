"""From a player's choices to a sheet."""

from dataclasses import replace
from typing import Any

from paravent.engine import Values, read_data
from paravent.games.virrouge.character import LARGEST_RESERVE, Mark, Sheet, Skill, Statistic
from paravent.games.virrouge.creation.catalogue import PHY, slug
from paravent.games.virrouge.creation.costs import free_skills, left
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import FOLDER

RACES = ("Humain", "Humaine")
METIERS: dict[str, list[str]] = read_data(FOLDER, "metiers")


def suggested_skills(rules: HouseRules, metier: str | None) -> tuple[str, ...]:
    return rules.still_offered("catalogue", METIERS.get(metier or "", ()))[: free_skills(rules)]


def score_key(skill_name: str) -> str:
    return f"score_{slug(skill_name)}"


def rating_key(statistic: str) -> str:
    return "phy" if statistic == PHY else f"rating_{slug(statistic)}"


def _skill_names(values: Values) -> list[str]:
    names, invented = list(values.get("skills") or ()), values.get("invented_skill")
    return [*names, invented] if invented and slug(invented) not in map(slug, names) else names


def build(rules: HouseRules, values: Values) -> Sheet:
    """The first skills chosen are free, and the later ones starred."""

    def given(name: str, default: Any) -> Any:
        return default if values.get(name) is None else values[name]

    phy, *others = (
        Statistic(x.name, given(rating_key(x.name), rules.starting_statistic)) for x in rules.all_statistics
    )
    sheet = Sheet(
        race=given("race", ""),
        metier=given("metier", ""),
        phy=phy.rating,
        statistics=tuple(others),
        max_pv=given("max_pv", rules.starting_pv),
        max_pe=given("max_pe", rules.starting_pe),
        natural_protection=given("natural_protection", 0),
        description=given("description", ""),
    )
    skills = tuple(
        Skill(
            name,
            given(score_key(name), sheet.base_score(rules, name)),
            mark=Mark.OWNED if place < free_skills(rules) else Mark.STAR,
        )
        for place, name in enumerate(_skill_names(values))
    )
    stock = goods.stock(rules)
    gear = (stock[name] for shelf in goods.SHELVES for name in given(shelf, ()))
    sheet = goods.swapped(replace(sheet, skills=skills), gained=gear)
    return replace(sheet, reserve=max(0, min(left(rules, sheet), LARGEST_RESERVE)))
