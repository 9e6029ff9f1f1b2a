"""How a stat block is read."""

from collections.abc import Iterator

from paravent.engine import legends
from paravent.games.imputrescibles.character import RANK_FIELDS
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t


def _clues(rules: HouseRules) -> Iterator[legends.Clue | legends.Roster]:
    for characteristic, field in RANK_FIELDS.items():
        yield legends.number(f"ranks.{field}", characteristic.label, t(f"field-{field}"))
    yield legends.Clue((t("field-ranks"),))
    answer = rf"(?:(?P<no>non?\b(?! \w))|oui\b|yes\b|{legends.any_of(t('stat-undead'))})?"
    yield legends.Clue((t("field-undead"),), answer, lambda no="": {"undead": not no})
    # A card's threshold of Esquive is no bonus in that skill. Like any field that a sheet lacks, it is left.
    thresholds = r"[a-z]+\s+-?\d+(?:,\s*[a-z]+\s+-?\d+){0,2}"
    yield legends.Clue((t("stat-thresholds"),), thresholds, lambda: {"thresholds": []})
    yield legends.free_words("career", t("field-career"))
    yield legends.number("dollars", t("print-dollars"))
    yield legends.roster("skills", rules.skills, t("field-skills"), rated="bonus")
    traits = (*rules.advantages, *rules.disadvantages)
    headings = (t("field-traits"), t("field-advantages"), t("field-disadvantages"))
    yield legends.roster("traits", traits, *headings, rated="bonus")
    yield legends.roster("weapons", rules.weapons, t("field-weapons"), "Arme", "Weapon")


LEGEND = legends.Legend(_clues, needed=[f"ranks.{field}" for field in RANK_FIELDS.values()])
