"""Experience and loot for the whole party, in one entry."""

import pytest

from paravent.table.sight.story import evenings
from paravent.table.sight.telling.recap import beats
from tests.table.evening import GAMES, Evening, refused

ARMED = {"evolution1": "Policier", "evolution2": "Policier", "imputrescibles": "Caïd", "virrouge": "Chef"}


def weapons(evening, id):
    return evening.table.game.spoils.weapons_of(evening.gm.sight().scene[id])


@pytest.mark.parametrize("game", GAMES)
def test_each_share_is_what_the_games_own_award_would_give(game):
    together, apart = Evening(game), Evening(game)
    grant = together.table.game.spoils.experience
    more = {"parameter": "vigueur"} if game == "evolution2" else {}
    shares = [
        {"character": id, "experience": n, "values": more} for n, id in enumerate(together.ids("player"), 1)
    ]
    before, entries = together.table.state.document, len(together.gm.log())
    together.gm.send("reward", shares=shares)
    for points, id in enumerate(apart.ids("player"), 1):
        apart.gm.send("act", action=grant.action, character=id, values={grant.key: points, **more})
    sheets = [[x.gm.character(id)["sheet"] for id in x.ids("player")] for x in (together, apart)]
    assert sheets[0] == sheets[1]
    assert together.table.state.document != before
    assert len(together.gm.log()) == entries + 1
    together.gm.send("undo")
    assert together.table.state.document == before


@pytest.mark.parametrize(("game", "name"), ARMED.items())
def test_a_looted_weapon_changes_hands_once(game, name):
    evening = Evening(game)
    gm, foe, (hero, other, *_) = evening.gm, evening.id_of(name), evening.ids("player")
    weapon, held = weapons(evening, foe)[0], weapons(evening, hero)
    find = {"item": weapon, "foe": foe, "to": hero}
    with refused(evening, "has-no-such-weapon"):
        gm.send("reward", loot=[find, find | {"to": other}])
    gm.send("reward", loot=[find, {"item": "Clé rouillée", "to": other}])
    assert sorted(weapons(evening, hero)) == sorted([*held, weapon])
    assert weapon not in weapons(evening, foe)
    assert "Clé rouillée" in str(gm.character(other)["sheet"])


def test_nothing_is_looted_from_a_foe_that_players_do_not_know_of():
    evening = Evening("imputrescibles")
    foe = evening.id_of("Caïd")
    evening.gm.edit(foe, {"profile.hidden": True})
    with refused(evening, "hidden-from-looters"):
        evening.gm.send("reward", loot=[{"item": "Thompson", "foe": foe, "to": evening.ids("player")[0]}])
    with refused(evening, "nothing-to-give"):
        evening.gm.send("reward")


@pytest.mark.parametrize(
    ("game", "language", "words"),
    [
        ("simulacres", "fr", "{} : chacun gagne 3 points d’aventure."),
        ("virrouge", "en", "{}: each receives 3 reserve points."),
    ],
)
def test_a_recap_tells_like_gains_in_one_line(game, language, words):
    evening = Evening(game)
    gm, (first, *others) = evening.gm, evening.ids("player")
    for earners, points in (([first], 1), ([first, *others], 3), (others[:2], 3)):
        gm.send("reward", shares=[{"character": id, "experience": points} for id in earners])
    sight, names = gm.sight(language), [gm.character(id)["name"] for id in (first, *others)]
    alone, *shared = (" ".join(each.text.split()) for each in beats(sight, evenings(sight)[-1]))
    assert alone.startswith(names[0])
    assert " 1 point" in alone
    assert shared == [words.format(", ".join(names)), words.format(", ".join(names[1:3]))]
