from paravent.engine.registry import find_game
from paravent.files.spreadsheets import read_spreadsheet


def test_a_last_row_of_totals_is_left_out_and_said_so():
    game = find_game("virrouge")
    imported = read_spreadsheet(game, game.rules_type(), "Nom;PHY\nRat;3\nOurs;9\nTotal;12\n", "creatures")
    assert (list(imported.rows), len(imported.doubts)) == (["Rat", "Ours"], 1)
