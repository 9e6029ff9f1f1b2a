"""The files of `examples/`. `python -m tests.files.examples` writes them again."""

from dataclasses import replace
from pathlib import Path

from paravent.engine.registry import all_games
from paravent.files import spreadsheets
from paravent.files.characters import from_model
from paravent.files.house_rules import write_rules

FOLDER = Path(__file__).parents[2] / "examples"


def examples(game):
    rules = game.rules_type()
    for id, model in game.party.items():
        yield f"{id}.toml", from_model(game, model, "player").toml().encode()
    for id, model in game.foes.items():
        yield f"foes/{id}.toml", from_model(game, model, "foe").toml().encode()
    yield (
        "table/house-rules.toml",
        write_rules(game, replace(rules, tie_succeeds=not rules.tie_succeeds)).encode(),
    )
    yield "table/weapons.csv", spreadsheets.write_equipment(game, rules, "weapons", "fr")
    yield "table/creatures.csv", spreadsheets.write_creatures(game, game.foes.values(), "fr")


if __name__ == "__main__":
    for game in all_games():
        for name, content in examples(game):
            (FOLDER / game.id / name).parent.mkdir(parents=True, exist_ok=True)
            (FOLDER / game.id / name).write_bytes(content)
