import pytest
from hypothesis import given
from hypothesis import strategies as st

from paravent.dice.sources import EnteredDice
from paravent.engine import Outcome, World
from paravent.engine.actions.forms import read_form
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.games.virrouge import VIRROUGE
from paravent.games.virrouge.character import Mark, Skill
from tests.table.evening import Evening


def climber(*numbers, mark="owned"):
    """With Escalade at these critical threshold, score and fumble threshold, or with no skill at all."""
    if not numbers:
        return VIRROUGE.character("zoe", {})
    skill = dict(zip(("critical", "score", "fumble"), numbers, strict=True), name="Escalade", mark=mark)
    return VIRROUGE.character("zoe", {"skills": [skill]})


def climb(character, *faces, forced=None, settled=None, options=None, **values):
    scene = VIRROUGE.thaw(World(VIRROUGE.house_rules(options or {})).put(character))
    tape = Tape(outcomes={"zoe/check/1": Outcome(forced)} if forced else {})
    hands = Hands(EnteredDice(faces), follows_advice=lambda who: True)
    play = LivePlay(VIRROUGE.messages, tape, hands, settled=settled)
    values = {"skill": "Escalade", **values}
    form = VIRROUGE.checks.form(scene, scene["zoe"], values)
    VIRROUGE.checks.rule(play, scene, scene["zoe"], **read_form(form, values))
    return scene["zoe"].frozen(), play


@pytest.mark.parametrize(
    ("before", "face", "after"),
    [
        ((5, 50, 96), 6, (5, 50, 96)),
        ((5, 50, 96), 95, (5, 50, 96)),
        ((5, 50, 96), 2, (5, 55, 96)),
        ((5, 50, 96), 1, (7, 55, 96)),
        ((5, 50, 96), 99, (5, 45, 96)),
        ((5, 50, 96), 100, (5, 45, 94)),
        ((5, 78, 80), 5, (5, 80, 80)),
        ((5, 80, 80), 1, (7, 80, 80)),
        ((5, 5, 96), 1, (7, 10, 96)),
        ((59, 60, 60), 1, (60, 60, 60)),
        ((9, 12, 96), 96, (9, 9, 96)),
        ((5, 80, 80), 100, (5, 75, 78)),
        ((60, 60, 61), 100, (60, 60, 60)),
    ],
)
@pytest.mark.parametrize("mark", ["owned", "star"])
def test_an_owned_skill(before, face, after, mark):
    assert climb(climber(*before, mark=mark), face)[0] == climber(*after, mark=mark)


@pytest.mark.parametrize(
    ("face", "options", "after"),
    [
        (6, {}, climber()),
        (95, {}, climber()),
        (5, {}, climber(5, 30, 96)),
        (1, {}, climber(5, 35, 96)),
        (96, {}, climber(5, 25, 96, mark="cross")),
        (100, {}, climber(5, 25, 94, mark="cross")),
        (5, {"base_score": 20}, climber(5, 20, 96)),
        (96, {"base_score": 7}, climber(5, 5, 96, mark="cross")),
        (96, {"new_cross_loss": 0}, climber(5, 30, 96, mark="cross")),
    ],
)
def test_an_unowned_skill(face, options, after):
    assert climb(climber(), face, options=options)[0] == after


@pytest.mark.parametrize(
    ("outcome", "face", "after"),
    [
        ("critical_success", 60, (5, 55, 96)),
        ("critical_success", 100, (5, 55, 96)),
        ("critical_failure", 1, (5, 45, 96)),
        ("success", 1, (5, 50, 96)),
        ("failure", 100, (5, 50, 96)),
    ],
)
def test_growth_follows_an_outcome_that_the_gm_forces(outcome, face, after):
    assert climb(climber(5, 50, 96), face, forced=outcome)[0] == climber(*after)


@pytest.mark.parametrize(
    ("face", "after"),
    [(1, (25, 90, 96)), (19, (25, 90, 96)), (20, (25, 95, 96)), (26, (25, 90, 96)), (96, (25, 85, 96))],
)
def test_insisting_teaches_nothing_under_20_and_as_usual_above(face, after):
    assert climb(climber(25, 90, 96), face, insist=True)[0] == climber(*after)


@pytest.mark.parametrize(
    ("rolled_with", "face", "revealed_with", "after"),
    [
        (climber(5, 50, 96), 3, climber(5, 62, 96), climber(5, 67, 96)),
        (climber(5, 50, 96), 3, climber(5, 93, 96), climber(5, 96, 96)),
        (climber(), 3, climber(5, 30, 96, mark="star"), climber(5, 35, 96, mark="star")),
        (climber(), 3, climber(5, 25, 96, mark="cross"), climber(5, 25, 96, mark="cross")),
        (climber(), 97, climber(5, 30, 96), climber(5, 25, 96)),
    ],
)
def test_a_held_result_applies_to_the_sheet_as_it_is_then(rolled_with, face, revealed_with, after):
    _, play = climb(rolled_with, face)
    assert climb(revealed_with, settled=play.results)[0] == after


@given(
    st.lists(st.integers(5, 96), min_size=3, max_size=3).map(sorted),
    st.sampled_from(Mark),
    st.lists(st.sampled_from([1, 2, 50, 99, 100]), max_size=25),
)
def test_no_run_of_dice_breaks_the_bounds_or_gives_a_star(numbers, mark, faces):
    character = climber(*numbers, mark=mark)
    for face in faces:
        character, _ = climb(character, face, insist=True)
    (skill,) = character.sheet.skills
    assert 5 <= skill.critical <= skill.score <= skill.fumble <= 96
    assert skill.mark is mark or (mark is Mark.UNOWNED and skill.mark is not Mark.STAR)


def test_a_skill_is_the_same_however_it_is_typed():
    character = VIRROUGE.character("zoe", {"skills": [{"name": "Dressage d’écorcheurs", "score": 40}]})
    after, _ = climb(character, 2, skill="DRESSAGE  D'ECORCHEURS")
    assert after.sheet.skills == (Skill("Dressage d’écorcheurs", 45),)


def test_one_award_serves_several_characters():
    evening = Evening("virrouge")
    party = evening.ids("player")
    before = [evening.table.state.world[each].sheet.reserve for each in party]
    evening.gm.send("act", action="award", character=party[0], values={"points": 7, "also": party[2:]})
    after = [evening.table.state.world[each].sheet.reserve for each in party]
    assert [now - then for now, then in zip(after, before, strict=True)] == [7, 0, 7, 7]
