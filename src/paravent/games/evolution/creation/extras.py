"""People made on the spot for the GM."""

from dataclasses import dataclass, replace
from random import Random

from paravent.engine import Form, Generated, Generator, Option, Pick, Values
from paravent.games.evolution.character import Carried, Scores, Skill
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.creation.choices import blank_sheet
from paravent.games.evolution.creation.steps import CREATION
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t

GRADES = {"novice": 2, "seasoned": 3, "elite": 4}


@dataclass(frozen=True)
class Role:
    strengths: tuple[str, ...]
    skill: str
    weapons: tuple[str, ...] = ()
    defence: str = "Défense/Esquive"
    armour: str = ""


ROLES = {
    "brawler": Role(("vigueur", "hargne"), "Bagarre/Rue", defence="Défense/Encaissement"),
    "blade": Role(("adresse", "hargne"), "Armes blanches/Couteau", ("Couteau",)),
    "gunman": Role(("adresse", "genie"), "Armes à feu/Pistolet", ("Pistolet",)),
    "soldier": Role(("adresse", "vigueur"), "Armes à feu/Fusil", ("Fusil",), armour="Gilet pare-balles"),
    "bystander": Role(("classe", "genie"), "Répartie"),
}


def _form(rules: HouseRules, given: Values) -> Form:
    grades = Option.for_ids(t, "grade", GRADES)
    return (
        Pick("role", t("extra-role"), options=Option.for_ids(t, "role", ROLES), default="gunman"),
        Pick("grade", t("extra-grade"), options=grades, default="seasoned", rule="extras"),
    )


def _extra(random: Random, rules: HouseRules, *, role: str, grade: str) -> list[Generated]:
    part, good = ROLES[role], GRADES[grade]
    scores = {each.value: good if each in part.strengths else good - 1 for each in Characteristic}
    scores[random.choice(list(scores))] += 1
    sheet = replace(
        blank_sheet(rules),
        scores=Scores(**scores),
        skills=(Skill(part.skill, good), Skill(part.defence, good - 1), Skill("Remarquer", good - 1)),
        weapons=tuple(map(Carried, rules.still_offered("weapons", part.weapons))),
        armour=next(iter(rules.still_offered("armours", [part.armour])), ""),
    )
    return [Generated(t(f"role-{role}"), sheet)]


def _doppelganger(random: Random, rules: HouseRules) -> list[Generated]:
    sheet = CREATION.build(rules, CREATION.surprise(random, rules, {}))
    return [Generated(t.term(random.choice(CREATION.names)), sheet)]


GENERATORS = (
    Generator("extra", t("generator-extra"), _form, _extra),
    Generator("doppelganger", t("generator-doppelganger"), lambda rules, given: (), _doppelganger),
)
