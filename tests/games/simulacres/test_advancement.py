import pytest

from paravent.engine import IllegalError
from paravent.games.simulacres.growth.costs import talent_cost
from tests.table.evening import Evening


def purchase(sheet, action, **values):
    """The sheet after its owner's purchase."""
    evening = Evening("simulacres")
    evening.gm.send("create_character", name="Ada", sheet=sheet)
    ada = evening.id_of("Ada")
    evening.gm.send("act", action=action, character=ada, values=values)
    return evening.table.state.world[ada].sheet


@pytest.mark.parametrize(
    ("level", "goal", "price"),
    [
        *[("X", -4, 2), ("X", -2, 3), ("X", 0, 5), (-4, -2, 1), (-4, 0, 4), (-2, 0, 3)],
        *[(0, 1, 5), (1, 2, 20), (2, 3, 40), ("X", 2, 30), (-1, 0, 3), (0, -2, 0)],
    ],
)
def test_the_price_of_a_talent(level, goal, price):
    assert talent_cost(level, goal) == price


@pytest.mark.parametrize(
    ("row", "score", "value", "price"),
    [
        ("domains", "naturel", 0, 5),
        ("domains", "naturel", 1, 10),
        ("energies", "rapidite", 2, 20),
        ("components", "corps", 6, 20),
        ("means", "desir", 4, 10),
        (None, "ps", 7, 30),
        (None, "ep", 4, 30),
    ],
)
def test_a_score_rises_at_its_price_and_not_for_less(row, score, value, price):
    sheet = {row: {score: value}} if row else {score: value}
    bought = purchase(sheet | {"experience": price}, "improve", score=score)
    assert (getattr(getattr(bought, row) if row else bought, score), bought.experience) == (value + 1, 0)
    with pytest.raises(IllegalError):
        purchase(sheet | {"experience": price - 1}, "improve", score=score)


@pytest.mark.parametrize(
    ("score", "sheet"),
    [
        ("humain", {"domains": {"humain": 3}}),
        ("puissance", {"energies": {"puissance": 3}}),
        ("corps", {"components": {"corps": 7}}),
        ("action", {"means": {"action": 5}}),
        ("ep", {"ep": 8}),
    ],
)
def test_a_score_stops_at_its_highest(score, sheet):
    with pytest.raises(IllegalError):
        purchase(sheet | {"experience": 99}, "improve", score=score)
