"""Health, skills, forms, the index and the ready-made characters."""

from dataclasses import astuple, fields

import pytest

from paravent.engine import Basis
from paravent.engine.actions.forms import read_form
from paravent.engine.play.foresight import first_check
from paravent.engine.sheets.catalogues import Catalogued
from paravent.engine.sheets.codec import InvalidDataError
from paravent.games.evolution import EVOLUTION_1, EVOLUTION_2, character
from paravent.games.evolution.checks.training import training
from paravent.games.evolution.skills import read_name, skill_names
from paravent.games.evolution.words import t
from paravent.language import LANGUAGES, slug
from paravent.language.catalogue import exists, parse
from tests.games.evolution.people import alone, scene_of

both = pytest.mark.parametrize("game", [EVOLUTION_1, EVOLUTION_2], ids=lambda game: game.id)


def cast(game, ready_made):
    return [game.character(name, entry["sheet"]) for name, entry in ready_made.items()]


def foreseen(game, actor, given):
    scene = scene_of(game, actor)
    values = read_form(game.checks.form(scene, scene[actor.id], given), given)
    return first_check(t, lambda play: game.checks.rule(play, scene, scene[actor.id], **values)).check


@pytest.mark.parametrize(
    ("scale", "starts"), [("short", (9, 12, 16, 21, 26)), ("long", (17, 24, 32, 41, 46))]
)
def test_health_levels_begin_where_they_should(scale, starts):
    rules = EVOLUTION_1.house_rules({"health_scale": scale})

    def status(damage):
        vitals = {"damage": damage, "floating": {"vigueur": 3}}
        return EVOLUTION_1.status(*alone(EVOLUTION_1, {"scores": {"vigueur": 4}}, vitals, rules))

    words = [
        f"health-{word}" for word in ("fit", "shaken", "wounded", "knocked-out", "gravely-wounded", "dead")
    ]
    assert [status(start - 1).word.name for start in starts] == words[:-1]
    assert [status(start).word.name for start in starts] == words[1:]
    assert [(gauge.value, gauge.maximum) for gauge in status(99).gauges] == [(starts[-1] - 99, starts[-1])]


@pytest.mark.parametrize(
    ("game", "penalties"),
    [(EVOLUTION_1, [None, "−1g0", "−2g0", "−2g0"]), (EVOLUTION_2, [None, "−2", "−4", "−4"])],
)
def test_the_header_shows_the_penalty_in_the_edition_s_own_terms(game, penalties):
    hurt = (alone(game, {}, {"damage": damage, "stabilised": True}) for damage in (6, 7, 9, 12))
    shown = (game.status(*each).penalty for each in hurt)
    assert [penalty and penalty.render("fr") for penalty in shown] == penalties


@pytest.mark.parametrize(
    ("skills", "asked", "score", "has_subject"),
    [
        ({"Athlétisme/Escalade": 5}, "athletisme / ESCALADE", 5, False),
        ({"Athlétisme/Escalade": 5}, "Athlétisme", 4, False),
        ({"Athlétisme/Escalade": 5, "Athlétisme/Sprint": 2}, "Athlétisme/Sprint", 4, False),
        ({"Pilotage/Moto": 5}, "Pilotage/Avion", 2, False),
        ({"Pilotage/Moto": 2}, "Pilotage/Avion", 0, False),
        ({"Jeu/Poker": 5}, "Jeu/Échecs", 3, False),
        ({"Art": 3}, "Art/Chant", 3, False),
        ({"Remarquer": 5}, "Discrétion", 0, False),
        ({"Université/Sciences (Chimie)": 4}, "Université/Sciences (chimie)", 4, True),
        ({"Université/Sciences (Chimie)": 4}, "Université/Sciences (Physique)", 4, False),
        ({"Université/Sciences (Chimie)": 4}, "Université/Sciences", 4, False),
        ({"Université/Sciences (Chimie)": 5}, "Université/Lettres (Chimie)", 1, False),
        ({"Bagarre/Boxe (thaï)": 4}, "Bagarre/Boxe (thaï)", 4, False),
        ({"/": 2}, "/", 2, False),
    ],
)
def test_training(skills, asked, score, has_subject):
    sheet = character.Sheet(skills=tuple(character.Skill(*skill) for skill in skills.items()))
    trained = training(EVOLUTION_1.rules_type(), sheet, asked)
    assert (trained.score, trained.subject is not None) == (score, has_subject)


@both
def test_a_complex_skill_needs_a_speciality(game):
    with pytest.raises(InvalidDataError, match="Pilotage/Avion"):
        game.character("sam", {"skills": [{"name": "pilotage"}]})


@both
def test_every_sheet_takes_what_a_group_is_asked(game):
    scene = scene_of(game)
    form = game.checks.form(scene, None, {})
    for actor in (*cast(game, game.party)[:2], game.character("blank", {})):
        for skill in (*(option.value for option in form[0].options), "Origami"):
            given = {"skill": skill, "target": 0}
            values = read_form(game.checks.form(scene, None, given), given)
            assert foreseen(game, actor, values).chance() in (pytest.approx(17 / 18), pytest.approx(25 / 27))


@both
def test_favourites_are_complete(game):
    for actor in (*cast(game, game.party), *cast(game, game.foes), game.character("blank", {})):
        scene = scene_of(game, actor)
        favourites = game.checks.favourites(scene, scene[actor.id])
        assert 4 <= len({offer.values["skill"] for offer in favourites}) == len(favourites) <= 6
        assert all(foreseen(game, actor, offer.values).attempt.target for offer in favourites)


@pytest.mark.parametrize(
    ("game", "skill", "applies"),
    [
        (EVOLUTION_1, "Discrétion", True),
        (EVOLUTION_1, "Pilotage/Moto", False),
        (EVOLUTION_1, "Armes à feu/Fusil", False),
        (EVOLUTION_2, "Pilotage/Moto", True),
        (EVOLUTION_2, "Armes à feu/Fusil", False),
    ],
)
def test_when_a_quality_is_proposed(game, skill, applies):
    actor = game.character("sam", {"qualities": {"adresse": "furtif"}})
    assert (foreseen(game, actor, {"skill": skill}).attempt.quality is not None) == applies


@both
def test_the_party_is_legal(game):
    party = cast(game, game.party)
    assert len(party) == 4
    for sheet in (each.sheet for each in party):
        levels = [episode.level for episode in sheet.episodes]
        assert sum(astuple(sheet.scores)) == 16
        assert max(*astuple(sheet.scores), *(skill.score for skill in sheet.skills)) <= 5
        assert all((*astuple(sheet.qualities), sheet.weakness))
        assert sum({1: 4, 2: 6, 3: 7}[level] for level in levels) == 20
        assert sum({1: 10, 2: 14, 3: 16}[level] for level in levels) == sum(x.score for x in sheet.skills)
        assert [rift.score for rift in sheet.rifts] in ([4, 2], [4, 1, 1])
        if game is EVOLUTION_2:
            assert sum(astuple(sheet.quality_scores)) == 8
            assert max(astuple(sheet.quality_scores)) <= 4


@both
def test_the_glossary_has_every_name(game):
    names = [
        *skill_names(),
        *(row.name for row in (*game.rules_type().rifts, *game.rules_type().episodes)),
        *(foe["name"] for foe in game.foes.values()),
    ]
    for sheet in (each.sheet for each in cast(game, {**game.party, **game.foes})):
        names += [sheet.concept, *astuple(sheet.qualities)]
        names += [each.name for each in (*sheet.skills, *sheet.rifts, *sheet.episodes)]
    terms = {part for name in names for part in astuple(read_name(name)) if part}
    assert [term for term in terms if not exists(t(f"term-{slug(term)}"), "en")] == []


@both
def test_rules_and_fields_have_words(game):
    shapes = [game.rules_type, game.vitals_type, *game.sheet_types, character.Scores, character.Skill]
    shapes += [character.Rift, character.Episode, character.Experience, character.Reserve]
    shown = {field.name for shape in shapes for field in fields(shape)}
    shown -= {"conditions", "powers", *(x.name for x in fields(Catalogued))}
    texts = [t(f"field-{name}") for name in sorted(shown)]
    texts += [text for rule in game.rules.values() for text in (rule.text, rule.title)]
    assert [text.id for text in texts for language in LANGUAGES if not exists(text, language)] == []


def test_both_languages_have_the_same_messages():
    french, english = (
        {
            (entry.id.name, *(attribute.id.name for attribute in entry.attributes))
            for entry in parse(t.namespace, language).body
            if hasattr(entry, "id") and not entry.id.name.startswith("term-")
        }
        for language in LANGUAGES
    )
    assert french == english


@pytest.mark.parametrize(
    ("rule", "first", "second"),
    [
        ("floating-points", Basis.STATED, Basis.PARENT),
        ("health", Basis.INFERRED, Basis.PARENT),
        ("confrontation", Basis.FILLED, Basis.FILLED),
        ("raw", Basis.INFERRED, Basis.FILLED),
        ("hargne", Basis.STATED, Basis.INFERRED),
        ("hargne-twos", Basis.INFERRED, None),
        ("evolution-die", None, Basis.STATED),
    ],
)
def test_what_the_second_edition_inherits(rule, first, second):
    found = (game.rules.get(rule) for game in (EVOLUTION_1, EVOLUTION_2))
    assert [each and each.basis for each in found] == [first, second]
