"""Characters on paper: a whole sheet for one, or a card each for many."""

import tomllib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from paravent.engine import Fighter, Game
from paravent.engine.powers.conditions import describe
from paravent.engine.world.frozen import AnyCharacter, World
from paravent.engine.world.scene import AnyScene
from paravent.language import Language, write
from paravent.printing.press import press
from paravent.printing.wording import strings_in, written


def sheet_pdf(game: Game, rules: Any, character: AnyCharacter | None, name: str, language: Language) -> bytes:
    """An A4 sheet in its game's style. With no character, one to fill in by hand."""
    shown = character or _blank(game)
    own = {"sheet": shown.sheet, "vitals": shown.vitals}
    facts = game.sheet_facts(*_alone(game, rules, shown))
    contents = written(own | {"facts": facts} | _summary(game, rules, shown, name, language), language)
    contents |= {
        "blank": character is None,
        "scores": [(score.label, score.value) for score in game.scores(rules, shown.sheet)],
        "terms": {words: game.messages.term(words) for words in strings_in(contents)},
    }
    return press("game/sheet.typ", game, language, contents)


def stat_blocks_pdf(
    game: Game, rules: Any, fighters: Iterable[tuple[str, AnyCharacter]], title: str, language: Language
) -> bytes:
    """A card for each named fighter, with boxes to tick."""
    cards = [_summary(game, rules, character, name, language) for name, character in fighters]
    return press("templates/stat-blocks.typ", game, language, {"name": title, "cards": cards})


def _summary(
    game: Game, rules: Any, character: AnyCharacter, name: str, language: Language
) -> dict[str, Any]:
    scene, fighter = _alone(game, rules, character)
    return {
        "name": name,
        "status": game.status(scene, fighter),
        "stats": [(stat.label, write(stat.value, language)) for stat in game.stat_block(fighter)],
        "effects": [describe(scene, replace(each, until=None, turns=None), 0) for each in character.effects],
    }


def _alone(game: Game, rules: Any, character: AnyCharacter) -> tuple[AnyScene, Fighter]:
    scene = game.thaw(World(rules, {character.id: character}))
    return scene, scene[character.id]


def _blank(game: Game) -> AnyCharacter:
    """`print/blank.toml` is the sheet that needs the most boxes, so that a blank one suits anybody."""
    file = game.folder / "print" / "blank.toml"
    return game.character("blank", tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {})
