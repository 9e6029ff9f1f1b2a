"""The GM's one search box: characters, checks, foes, rules and dice, whatever the accents and case."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from markupsafe import Markup

from paravent.dice import NotationError, parse
from paravent.engine import CHECK, Id, Severity
from paravent.engine.fight.headcount import read_groups
from paravent.engine.powers.action import POWER
from paravent.engine.powers.drafting import power_lists
from paravent.engine.sheets.catalogues import offered
from paravent.language import InvalidInputError, fold
from paravent.table.commands.encounters import kinds
from paravent.table.differences.labels import field_label
from paravent.table.sight import Sight
from paravent.web.dialogs.conditions import AfflictDraft, conditions_to_give
from paravent.web.rendering import data, open_page
from paravent.web.screens.rule_search import matching_rules
from paravent.web.words import t

MOST_RESULTS, MOST_PAGES = 10, 5


@dataclass(frozen=True)
class Found:
    label: str
    kind: str
    does: Markup
    keywords: str = ""


def search(sight: Sight, query: str, selected: Id | None) -> list[Found]:
    words = fold(query).split()
    if not words:
        return []
    candidates = [
        *_candidates(sight, selected),
        *_conditions(sight.with_the_library(), words, selected),
        *_powers(sight),
    ]
    by_name = [each for each in candidates if all(word in fold(each.label) for word in words)]
    by_text = [each for each in candidates if all(word in fold(each.keywords) for word in words)]
    rules = [
        Found(sight.say(rule.title), sight.say(t("found-rule")), data("rule", rule.id))
        for rule in matching_rules(sight.table.game, query, sight.language, every_word=True)
    ]
    pages = [
        Found(x.title, sight.say(t("found-page")), data("view", open_page(x.id)))
        for x in sight.binder.headings(query)[:MOST_PAGES]
    ]
    named = [*by_name, *by_text][: MOST_RESULTS - len(pages)]
    found = [*_dice(sight, query), *_foes(sight, query), *named, *pages, *rules]
    return list(dict.fromkeys(found))[:MOST_RESULTS]


def _dice(sight: Sight, query: str) -> Iterator[Found]:
    with suppress(NotationError):
        if "d" in (formula := str(parse(query))) or "g" in formula:
            yield Found(
                query, sight.say(t("found-dice")), data("command", {"type": "roll", "expression": query})
            )


def _foes(sight: Sight, query: str) -> Iterator[Found]:
    with suppress(InvalidInputError):
        groups = read_groups(sight.table.game, sight.gm.foe_models(), query)
        if sum(group.count for group in groups) > 1:
            does = data("command", {"type": "add_foes", "foes": kinds(groups), "automatic": True})
            yield Found(sight.gm.describe(groups), sight.say(t("found-foe")), does)


def _candidates(sight: Sight, selected: Id | None) -> Iterator[Found]:
    game, say = sight.table.game, sight.say
    for character_id in sight.world.characters:
        does = data("view", {"selected": character_id, "panel": "sheet"})
        holder, profile = sight.table.holder(character_id), sight.own_profile(character_id)
        keywords = f"{profile.public_name} {holder.name if holder else ''}"
        yield Found(profile.name, say(t("found-character")), does, keywords)
    yield from _saved_checks(sight)
    if selected:
        kind = say(t("found-check", name=sight.name(selected)))
        draft = {"dialog": "action", "action": CHECK, "character": selected}
        for field in sight.form(CHECK, selected, {}).fields:
            for option in field.options if field.kind == "pick" else ():
                yield Found(
                    option.label, kind, data("dialog", {**draft, "values": {field.name: option.value}})
                )
    for name, groups in sight.gm.encounters.items():
        automatic = all(group.automatic is not False for group in groups)
        does = data("command", {"type": "add_foes", "encounter": name, "automatic": automatic})
        yield Found(name, say(t("found-foe")), does)
    for model, foe in sight.gm.foe_models().items():
        does = data("command", {"type": "add_foes", "foes": [{"model": model}], "automatic": True})
        yield Found(say(game.messages.term(foe["name"])), say(t("found-foe")), does)
    for user in sight.scene.everyone:
        kind = say(t("found-power", name=sight.name(user.id)))
        for knack in user.repertoire.actions:
            draft = {"dialog": "action", "action": POWER, "character": user.id}
            does = data("dialog", {**draft, "values": {"power": knack.name}})
            yield Found(say(knack.label), kind, does, f"{say(knack.label)} {kind}")


def _conditions(sight: Sight, words: list[str], selected: Id | None) -> Iterator[Found]:
    """To put on the selected character, or on those whom the query names."""
    game, say = sight.table.game, sight.say
    rows = conditions_to_give(sight)
    labels = [say(t("found-condition", condition=game.messages.term(row.name))) for row in rows]
    for id in sorted(sight.world.characters, key=lambda id: id != selected):
        kind = say(t("found-condition-on", name=sight.name(id)))
        is_named = any(word in fold(sight.name(id)) and word not in fold(str(labels)) for word in words)
        for row, label in zip(rows, labels, strict=True) if is_named or id == selected else ():
            command = AfflictDraft(dialog="afflict", character=id).command(row)
            yield Found(label, kind, data("command", command), f"{label} {kind}")


def _saved_checks(sight: Sight) -> Iterator[Found]:
    checks = sight.saved_checks()
    heroes = (x for x in sight.overview().characters if x.role == "player") if checks else ()
    party = [x.id for x in heroes if not x.absent and x.severity is not Severity.DEAD]
    for each in checks:
        manner = each.model_dump(mode="json", include={"values", "visibility", "hidden_target"})
        opens = data("dialog", {"dialog": "request", "characters": party, "label": each.name, **manner})
        yield Found(each.name, sight.say(t("found-saved-check")), opens)


def _powers(sight: Sight) -> Iterator[Found]:
    game, say = sight.table.game, sight.say
    if game.has_powers:
        opens = data("dialog", {"dialog": "powers"})
        yield Found(say(t("powers-title")), say(t("found-list")), opens, say(t("powers-title.keywords")))
    for table in power_lists(game):
        kind = say(t("found-row", list=field_label(game, table)))
        for row in offered(sight.world.rules, table):
            opens = data("dialog", {"dialog": "power", "table": table, "name": row.name})
            yield Found(say(game.messages.term(row.name)), kind, opens)
