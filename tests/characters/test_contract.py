"""What holds of making characters, in every game."""

from dataclasses import fields
from random import Random
from typing import get_type_hints

import pytest

from paravent.engine import Governs
from paravent.engine.registry import all_games
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.schema import Bookkeeping
from paravent.language import LANGUAGES, write
from paravent.table.running.prompts import field_specs
from paravent.table.sight.forms import field_views
from paravent.web.screens.sheets import render_draft
from tests.table.evening import Evening

pytestmark = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def random_character(game, seed, chosen=None):
    rules = game.rules_type()
    return game.creation.progress(rules, game.creation.completed(Random(seed), rules, chosen or {}))


def test_every_random_character_is_legal_and_they_differ(game):
    made = [random_character(game, seed) for seed in range(40)]
    for progress in made:
        assert (progress.mistakes, progress.problems) == ((), ())
        assert all(budget.spent <= budget.total for step in progress.steps for budget in step.budgets)
        assert game.character("", encode(progress.sheet)).sheet == progress.sheet
    assert len({progress.sheet for progress in made}) > 30


@pytest.mark.parametrize("seed", range(8))
def test_a_surprise_keeps_the_steps_already_done(game, seed):
    model = random_character(game, seed)
    done = {field.name for step in model.steps[: 1 + seed % len(model.steps)] for field in step.fields}
    chosen = {name: value for name, value in model.chosen.items() if name in done}
    completed = random_character(game, seed + 100, chosen)
    assert completed.problems == ()
    assert {name: completed.chosen.get(name) for name in chosen} == chosen


@pytest.mark.parametrize("seed", range(6))
def test_any_taps_give_a_sheet_and_messages_never_a_crash(game, seed):
    random, rules, given = Random(seed), game.rules_type(), {}
    sight = Evening(game.id).gm.sight(LANGUAGES[seed % 2])
    for _ in range(25):
        progress = game.creation.progress(rules, given)
        assert game.character("", encode(progress.sheet)).sheet == progress.sheet
        assert all(sight.say(problem.text) and problem.rule in game.rules for problem in progress.problems)
        step = random.choice([step for step in progress.steps if step.fields])
        assert all(map(sight.say, [step.title, step.help or step.title, *(x.label for x in step.budgets)]))
        field = random.choice(field_views(sight, field_specs(step.fields), {}))
        options = [option.value for option in field.options]
        candidates = {"number": [field.low, field.high], "flag": [True], "picks": [options, options[:1]]}
        given[field.name] = random.choice([*candidates.get(field.kind, options), "Inventé"])
    assert render_draft(sight, progress.sheet)
    assert game.creation.completed(random, rules, given)


def test_an_empty_draft_has_problems_and_the_ready_made_party_has_none(game):
    rules = game.rules_type()
    assert game.creation.progress(rules, {}).problems
    for model in game.party.values():
        sheet = game.character("", model["sheet"]).sheet
        assert model.get("played") or not list(game.creation.problems(rules, sheet))


@pytest.mark.parametrize("seed", range(3))
def test_a_new_character_and_an_extra_can_roll_and_fight(game, seed):
    evening = Evening(game.id)
    zoe = evening.join("Zoé")
    zoe.send("create_character", name="Neuve", values=random_character(game, seed).chosen)
    evening.gm.send("generate", name="Quidam")
    hero, extra = zoe.seat.character, evening.id_of("Quidam")
    assert 4 <= len(zoe.sight().favourites(hero)) <= 6
    evening.gm.send("start_fight", sides=[[hero], [extra]])
    for fighter, target in ((hero, extra), (extra, hero)):
        card = evening.gm.send(
            "act", action="attack", character=fighter, values={"target": target}, override=True
        )
        assert len(card["lines"]) > 1
        for pending in list(evening.table.pending):
            evening.gm.send("cancel", pending=pending)
        if card["seq"]:
            evening.gm.send("undo")


@pytest.mark.parametrize("language", LANGUAGES)
def test_tables_stat_blocks_and_scores_read_in_both_languages(game, language):
    rules = game.rules_type()
    panels = list(game.reference(rules))
    assert panels
    for panel in panels:
        assert panel.rule in game.rules
        assert write((panel.title, *panel.header, *(cell for row in panel.rows for cell in row)), language)
    for model in (*game.party.values(), *game.foes.values()):
        character = game.character("", model["sheet"], model.get("vitals"))
        block = game.stat_block(game.fighter_type(rules, character))
        assert write([(stat.label, stat.value) for stat in block], language)
        scores = list(game.scores(rules, character.sheet))
        assert len({score.key for score in scores}) == len(scores)
        assert all(write(score.label, language) for score in scores)


def test_every_house_rule_names_its_rule(game):
    hints = get_type_hints(game.rules_type, include_extras=True)
    for field in fields(game.rules_type):
        marks = getattr(hints[field.name], "__metadata__", ())
        rules = [mark.rule in game.rules for mark in marks if isinstance(mark, Governs)]
        assert rules == ([] if Bookkeeping() in marks else [True]), field.name


def a_few_choices(game, random):
    """Of a legal character, so that there is always a way to keep them."""
    rules, model = game.rules_type(), random_character(game, random.random())
    picked = random.sample(sorted(model.chosen), random.randint(1, min(6, len(model.chosen))))
    return game.creation.progress(rules, {name: model.chosen[name] for name in picked}).chosen


def test_a_surprise_fills_only_the_rest(game):
    random, replaced = Random(1), []
    for seed in range(60):
        typed = a_few_choices(game, random)
        completed = random_character(game, seed, typed)
        for name, value in typed.items():
            now = completed.chosen.get(name)
            if not (set(value) <= set(now or ()) if isinstance(value, tuple) else now == value):
                replaced.append((name, value, now, typed))
    assert replaced == []
