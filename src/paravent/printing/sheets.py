"""Characters on paper: a whole sheet for one, or a card each for many."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from paravent.engine import Fighter, Game
from paravent.engine.powers.conditions import describe
from paravent.engine.sheets.blurbs import condition_blurb, power_blurbs
from paravent.engine.sheets.discretion import as_it_seems
from paravent.engine.world.frozen import AnyCharacter, World
from paravent.engine.world.scene import AnyScene
from paravent.language import Language, write
from paravent.printing.press import press
from paravent.printing.wording import strings_in, written


def sheet_pdf(
    game: Game,
    rules: Any,
    character: AnyCharacter | None,
    name: str,
    language: Language,
    secrets: bool = False,
    portrait: bytes | None = None,
) -> bytes:
    """An A4 sheet in its game's style. With no character, one to fill in by hand.

    It is made to be handed to a player, so it holds the GM's `secrets` only on request.
    """
    shown = character or _blank(game)
    shown = shown if secrets else as_it_seems(rules, shown)
    own = {"sheet": shown.sheet, "vitals": shown.vitals}
    scene, fighter = _alone(game, rules, shown, secrets)
    facts = game.sheet_facts(scene, fighter)
    contents = written(own | {"facts": facts} | _summary(fighter, name, language), language)
    contents |= {
        "blank": character is None,
        "portrait": "face" if portrait else None,
        "scores": [(score.label, score.value) for score in game.scores(rules, shown.sheet)],
        "terms": {words: game.messages.term(words) for words in strings_in(contents)},
    }
    return press("game/sheet.typ", game, language, contents, {"face": portrait} if portrait else {})


def stat_blocks_pdf(
    game: Game,
    rules: Any,
    fighters: Iterable[tuple[str, AnyCharacter]],
    title: str,
    language: Language,
    portraits: Mapping[str, bytes] | None = None,
) -> bytes:
    """A card for each named fighter, with boxes to tick. `portraits` go by name."""
    numbers = {name: str(number) for number, name in enumerate(portraits or ())}
    cards = [
        x | {"portrait": numbers.get(x["name"])} for x in stat_block_cards(game, rules, fighters, language)
    ]
    files = {numbers[name]: content for name, content in (portraits or {}).items()}
    return press("templates/stat-blocks.typ", game, language, {"name": title, "cards": cards}, files)


def stat_block_cards(
    game: Game, rules: Any, fighters: Iterable[tuple[str, AnyCharacter]], language: Language
) -> list[dict[str, Any]]:
    return [_summary(_alone(game, rules, each, True)[1], name, language) for name, each in fighters]


def _summary(fighter: Fighter, name: str, language: Language) -> dict[str, Any]:
    """Paper has no clock, so it does not say how long a condition has left."""
    scene, game, secrets = fighter.scene, fighter.scene.game, not fighter.is_seeming
    timeless = [replace(each, until=None, turns=None) for each in fighter.effects]
    return {
        "name": name,
        "status": game.status(scene, fighter),
        "stats": [(stat.label, write(stat.value, language)) for stat in game.stat_block(fighter)],
        "effects": [describe(scene, each, 0) for each in timeless if not each.condition],
        "conditions": [condition_blurb(fighter, x, secrets) for x in timeless if x.condition],
        "powers": power_blurbs(fighter, secrets),
    }


def _alone(game: Game, rules: Any, character: AnyCharacter, secrets: bool) -> tuple[AnyScene, Fighter]:
    scene = game.thaw(World(rules, {character.id: character}, is_seeming=not secrets))
    return scene, scene[character.id]


def _blank(game: Game) -> AnyCharacter:
    """`print/blank.toml` is the sheet that needs the most boxes, so that a blank one suits anybody."""
    file = game.folder / "print" / "blank.toml"
    return game.character("blank", tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {})
