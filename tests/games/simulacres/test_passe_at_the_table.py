from dataclasses import replace

from paravent.table.club import Club
from tests.table.evening import Evening


def test_every_phone_rolls_at_once_and_a_restart_keeps_the_prompts():
    evening = Evening("simulacres")
    malo, tiago = evening.id_of("Malo"), evening.id_of("Tiago")
    phones = [evening.join("Marc", malo), evening.join("Théo", tiago)]
    for phone in phones:
        evening.table.save_seats(replace(phone.seat, real_dice=True))
    evening.gm.send("start_fight", sides=[[malo], [tiago]])
    evening.gm.send("next")
    evening.gm.send("next", falls="")
    prompts = [phone.prompts() for phone in phones]
    assert [len(each) for each in prompts] == [1, 1]

    evening.club = Club(evening.club._connection, evening.club.door.host_key)
    assert [phone.prompts() for phone in phones] == prompts
    # Tiago misses. Malo's MR is 10 - 9, to the left leg, and 1 + 3 is 2 PV in column I.
    phones[1].answer(faces=[5, 6])
    for faces in ([4, 5], [5], [1, 2]):
        phones[0].answer(faces=faces)
    assert evening.table.state.world[tiago].vitals.wounds.left_leg == 2


def test_a_dying_ally_is_helped_in_one_tap_among_the_moves():
    evening = Evening("simulacres")
    malo, tiago, foe = evening.id_of("Malo"), evening.id_of("Tiago"), evening.ids("foe")[0]
    phone = evening.join("Marc", malo)
    evening.gm.send("start_fight", sides=[[malo, tiago], [foe]])
    evening.gm.send("next")

    def rescues():
        return [move for move in phone.sight().moves(malo) if move.action == "first-aid"]

    evening.gm.edit(tiago, {"vitals.wounds.head": 1})
    assert not rescues()
    evening.gm.edit(tiago, {"vitals.wounds.head": 3})
    (rescue,) = rescues()
    assert (rescue.values, rescue.opens_form) == ({"patient": tiago}, False)
    phone.send("act", action=rescue.action, values=rescue.values)
    assert evening.table.state.world[tiago].vitals.tended
    assert not rescues()
