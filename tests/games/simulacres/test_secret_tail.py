from tests.table.evening import Evening, notes, rolls


def test_the_sixth_sense_of_someone_tailed_makes_the_whole_card_blind():
    evening = Evening("simulacres")
    ines, malo = evening.id_of("Inès"), evening.id_of("Malo")
    follower, followed = evening.join("Anne", ines), evening.join("Marc", malo)
    follower.send("check", falls="d6: 3 4 5 5", values={"preset": "tail", "target": malo})

    card = evening.gm.log()[-1]
    assert card["visibility"] == "blind"
    assert [line["outcome"] for line in rolls(card)] == ["success", "failure"]
    assert any(note.endswith("tail-works") for note in notes(card))
    for player in (follower, followed):
        assert not any(line["outcome"] for seen in player.log() for line in rolls(seen))
        assert "tail-works" not in player.everything()
