import pytest

from paravent.engine import World
from paravent.engine.actions.forms import read_form
from paravent.engine.play.foresight import first_check
from paravent.games.simulacres import SIMULACRES
from paravent.games.simulacres.checks.presets import PRESETS
from paravent.language import LANGUAGES, Text
from tests.games.simulacres.figures import alone

EVERYONE = {**SIMULACRES.party, **SIMULACRES.foes}
WORLD = World(
    SIMULACRES.house_rules({}), {name: SIMULACRES.character(name, x["sheet"]) for name, x in EVERYONE.items()}
)
SCENE = SIMULACRES.thaw(WORLD)

# As the source gives them. The first two terms of "find-way", and its talent, are our own.
FORMULAS = {
    "fast-talk": "Esprit Action Humain Baratin",
    "melee": "Corps Action Matériel Armes blanches",
    "brawl": "Corps Action Humain Bagarre",
    "shoot": "Corps Perception Matériel Armes à feu",
    "drive": "Esprit Perception Matériel Conduite",
    "create": "Esprit Désir Virtuel",
    "first-aid": "Corps Action Humain Premiers soins",
    "tail": "Instincts Perception Humain Filature",
    "search": "Corps Perception Humain Fouille",
    "intimidate": "Instincts Désir Humain Intimidation",
    "stand-firm": "Esprit Résistance Humain",
    "cross-check": "Esprit Perception Virtuel Renseignements",
    "notice": "Esprit Perception Humain Vue",
    "hold-breath": "Corps Résistance Humain Sang-froid",
    "sneak": "Corps Action Humain Discrétion",
    "listen": "Corps Perception Humain Ouïe",
    "seduce": "Cœur Action Humain Séduction",
    "resist-charm": "Cœur Résistance Humain",
    "take-cover": "Corps Action Humain Athlétisme",
    "sixth-sense": "Instincts Perception Virtuel",
    "solve": "Esprit Action Virtuel",
    "calm-animal": "Instincts Perception Naturel Dressage",
    "defuse": "Esprit Action Matériel Explosifs",
    "second-thought": "Instincts Perception Virtuel Sang-froid",
    "remember": "Esprit Désir Virtuel Mémoire",
    "find-way": "Instincts Perception Naturel Orientation",
    "repair": "Corps Action Matériel Bricolage",
    "survive": "Corps Résistance Humain Survie",
}


def foreseen(actor, given):
    values = read_form(SIMULACRES.checks.form(SCENE, actor, given), given)
    trial = SIMULACRES.thaw(WORLD.put(actor.frozen()))
    rule = SIMULACRES.checks.rule
    return first_check(SIMULACRES.messages, lambda play: rule(play, trial, trial[actor.id], **values)).check


def terms(actor, given):
    return " ".join(term.source.render("fr") for term in foreseen(actor, given).terms)


def test_every_usual_test_has_its_formula():
    novice = alone({})
    assert {preset: terms(novice, {"preset": preset}) for preset in PRESETS} == FORMULAS


def test_only_sixth_sense_is_blind():
    assert [preset for preset in PRESETS if foreseen(SCENE["malo"], {"preset": preset}).blind] == [
        "sixth-sense"
    ]


@pytest.mark.parametrize(
    ("given", "formula"),
    [
        ({"preset": "first-aid"}, "Corps Action Humain Médecine"),
        ({"preset": "first-aid", "talent": "premiers SOINS"}, "Corps Action Humain Premiers soins"),
        ({"preset": "Search", "domain": "Matériel"}, "Corps Perception Matériel Fouille"),
        ({"talent": "Scène de crime"}, "Esprit Perception Virtuel Scène de crime"),
        ({"talent": "Histoire", "means": "désir"}, "Esprit Désir Virtuel Histoire"),
        ({"component": "Cœur"}, "Cœur Action Humain"),
    ],
)
def test_what_is_not_chosen_is_the_likeliest(given, formula):
    assert terms(SCENE["salome"], given) == formula


@pytest.mark.parametrize(
    "given", [{"talent": "Héraldique"}, *({"preset": preset} for preset in PRESETS)], ids=str
)
def test_what_a_group_is_asked_suits_every_sheet(given):
    asked = read_form(SIMULACRES.checks.form(SCENE, None, given), given)
    for actor in SCENE.everyone:
        assert foreseen(actor, asked) == foreseen(actor, given)


@pytest.mark.parametrize("name", EVERYONE)
def test_favourites_take_one_tap_and_stay_put_when_hurt(name):
    actor = SCENE[name]
    offers = SIMULACRES.checks.favourites(SCENE, actor)
    assert 4 <= len(offers) <= 6
    assert all(0 < foreseen(actor, offer.values).chance() < 1 for offer in offers)
    assert SIMULACRES.checks.favourites(SCENE, alone(EVERYONE[name]["sheet"], {"ps_lost": 99})) == offers


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_has_its_words_and_its_rules(language):
    actors = (None, SCENE["ines"], SCENE["loup"], SCENE["exceptionnel"])
    fields = [
        x
        for actor in actors
        for id_ in PRESETS
        for x in SIMULACRES.checks.form(SCENE, actor, {"preset": id_})
    ]
    options = [x for field in fields for x in getattr(field, "options", getattr(field, "shortcuts", ()))]
    texts = [field.label for field in fields] + [
        text for x in options for text in (x.label, x.detail, x.group)
    ]
    distinct = {repr(text): text for text in texts if isinstance(text, Text)}
    assert all(text.render(language) for text in distinct.values())
    assert {field.rule for field in fields} - {None} <= set(SIMULACRES.rules)


def unfolded(given):
    return {x.name for x in SIMULACRES.checks.form(SCENE, SCENE["malo"], given) if not x.advanced}


def test_a_preset_shows_only_the_terms_that_it_leaves_open():
    terms = {"component", "means", "domain", "talent"}
    assert unfolded({}) >= terms
    assert unfolded({"preset": "intimidate"}) & terms == set()
    assert unfolded({"preset": "search"}) & terms == {"domain"}
    assert unfolded({"preset": "solve"}) & terms == {"talent"}


def test_choosing_a_preset_forgets_the_terms_chosen_before():
    preset = next(x for x in SIMULACRES.checks.form(SCENE, SCENE["malo"], {}) if x.name == "preset")
    assert set(preset.clears) >= {"component", "means", "domain", "talent"}


def test_how_to_pay_is_asked_once_an_energy_is_declared():
    assert "paid_with" not in unfolded({"puissance": 0})
    assert "paid_with" in unfolded({"puissance": 1})
