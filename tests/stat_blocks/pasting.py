from paravent.engine.registry import find_game
from paravent.files.stat_blocks import read_stat_blocks


def reading(game, text, **options):
    game = find_game(game)
    return read_stat_blocks(game, game.house_rules(options), text, "fr")


def foes(game, text, **options):
    return {foe.name: foe for foe in reading(game, text, **options).foes}


def only(game, text, **options):
    [foe] = reading(game, text, **options).foes
    return foe


def causes(holder):
    return [doubt.name for doubt in holder.doubts]


def names(rows):
    return [row["name"] for row in rows]
