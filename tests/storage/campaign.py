"""A table with some of everything in it, and what must be the same after it has been stored."""

from dataclasses import replace

from paravent.table.seats import EVERYONE, Seat
from paravent.table.sight import Sight
from tests.fights.brawl import Brawl


def in_mid_attack(game, club=None):
    brawl = Brawl(game, seed=2, club=club)
    gm, zoe, foes = brawl.gm, brawl.players[0], brawl.evening.ids("foe")
    gm.send("set_rules", changes={"tie_succeeds": not gm.view()["rules"]["tie_succeeds"]})
    gm.send("save_encounter", name="Embuscade", foes=next(iter(brawl.table.game.foes)))
    gm.send("set_bestiary", add=[{"name": "Bête", "sheet": gm.character(foes[0])["sheet"]}])
    gm.edit(foes[1], {"profile.name": "Fantômas", "profile.alias": "Masque"})
    gm.send("act", action="add-effect", character=foes[0], values={"name": "Aveuglé", "unit": "days"})
    zoe.send("roll", expression="2d6", visibility="private", real_dice=False)
    gm.send("roll", expression="1d20", visibility="gm")
    gm.send("undo")
    sight, party = gm.sight(), brawl.evening.ids("player")[:2]
    usual = next(iter(brawl.table.game.checks.favourites(sight.scene, sight.scene[party[0]])))
    gm.send("request", characters=party, values=usual.values)
    while prompts := gm.prompts():
        gm.send("answer", prompt=prompts[0]["id"])
    brawl.table.save_seats(replace(zoe.seat, notes="Se méfier du Masque"))
    brawl.run(3)
    for _ in range(100):
        if brawl.table.pending:
            return brawl
        brawl.step()
    raise AssertionError("nobody was ever asked anything")


def as_seen(table):
    """By every seat, and by a newcomer."""
    sights = (Sight(table, seat, "fr") for seat in (*table.seats.values(), Seat(EVERYONE, "")))
    return [
        (sight.overview().model_dump(exclude={"id", "name"}), sight.entries(0, 10_000)) for sight in sights
    ]
