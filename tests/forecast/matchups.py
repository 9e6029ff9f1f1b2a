from dataclasses import replace

from paravent.engine.registry import find_game
from paravent.forecast.matchup import Matchup
from paravent.forecast.sampling import Sampler


def matchup(game_id, *sides, tactics=(), **options):
    """Each fighter is a ready-made one's id, or a sheet."""
    game = find_game(game_id)
    models = {id: model["sheet"] for id, model in {**game.party, **game.foes}.items()}
    cast = [
        [
            game.character(f"{side}-{n}", models[x] if isinstance(x, str) else x)
            for n, x in enumerate(fighters)
        ]
        for side, fighters in enumerate(sides)
    ]
    return Matchup.between(game, game.house_rules(options), cast, tactics)


def sample(fight, seed, fights):
    """The tally of its first fights, played in this process."""
    return Sampler(fight).sample(seed, range(fights))


def with_vitals(character, **changes):
    return replace(character, vitals=replace(character.vitals, **changes))
