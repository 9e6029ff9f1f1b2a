from paravent.engine.registry import find_game
from paravent.forecast.matchup import Matchup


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
