"""Ten classics of the genre, each written through the form's own buttons, and said back in both languages."""

import pytest

from tests.api.client import in_process, open_table
from tests.powers.form import Form, written


@pytest.fixture(scope="module")
def gm():
    with in_process() as http:
        yield open_table(http, "simulacres")


def named(gm, name, **draft):
    """The name is typed last: a form that could be saved takes several times as long to draw."""
    form = Form(gm, **draft)
    form.name = name
    return form


def saved(form):
    """Gives its sentence in French and in English."""
    form.type("row.name", form.name)
    french, form.language = form.sentence, "en"
    form.draw().save()
    return french, form.sentence


def choose(form, check, *scores):
    for field, label in zip(("component", "means", "domain"), scores, strict=True):
        form.tap(label, f"field-row.{check}.{field}")
    return form


def innate(gm, power, condition):
    return named(gm, power).tap("En permanence").new_condition(condition)


def test_a_ghoul_whose_hit_paralyses_unless_resisted(gm):
    form = named(gm, "Griffe froide").tap("Quand son attaque blesse").new_condition("Figé")
    form.add("Empêche de", to="condition").tap("agir").tap("se défendre").type("row.lasts", "1d3")
    form.add("Résistance")
    assert saved(choose(form, "resist", "Corps", "Résistance", "Naturel")) == (
        "Quand son attaque blesse, la cible reçoit l'état « Figé » pendant 1d3 tours, sauf si elle réussit "
        "un test de Corps + Résistance + Naturel. Figé : son porteur ne peut plus agir ni se défendre.",
        "When the user's attack wounds, the target gets the condition “Figé” for 1d3 rounds, unless they "
        "pass a check of Body + Resistance + Natural. Figé: its bearer cannot act or defend.",
    )
    assert written(gm, "powers", "Griffe froide") == {
        "trigger": "hit",
        "condition": "Figé",
        "lasts": "1d3 rounds",
        "resist": {"component": "corps", "means": "resistance", "domain": "naturel"},
    }
    assert written(gm, "conditions", "Figé") == {"prevents": ["acting", "defending"]}


def test_a_vampire_immune_to_all_but_magic_who_gains_what_he_drains(gm):
    form = innate(gm, "Nosferatu", "Déjà mort").add("Insensible aux coups", to="condition")
    assert saved(form.add("Sauf contre", to="condition").tap("magique")) == (
        "En permanence, il a l'état « Déjà mort ». Déjà mort : son porteur est insensible aux coups, "
        "sauf face à ce qui est marqué « magique ».",
        "At all times, the user has the condition “Déjà mort”. Déjà mort: its bearer is immune to blows, "
        "except against what is tagged “magic”.",
    )
    assert written(gm, "conditions", "Déjà mort") == {"immune": True, "unless": ["magique"]}
    assert saved(named(gm, "Pépie").tap("Quand son attaque blesse").add("Vol de vie")) == (
        "Quand son attaque blesse, il regagne ce que perd la cible.",
        "When the user's attack wounds, the user regains what the target loses.",
    )
    assert written(gm, "powers", "Pépie") == {"trigger": "hit", "drains": True}


def test_a_skeleton_harder_to_hit_with_blades_only(gm):
    form = innate(gm, "Osselets", "Ajouré").add("Pour le toucher", to="condition")
    form.type("condition.attacked", "-2").add("Seulement contre", to="condition")
    assert saved(form.type("condition.only", "lame")) == (
        "En permanence, il a l'état « Ajouré ». Ajouré : son porteur donne −2 aux attaques qui le visent, "
        "mais seulement face à ce qui est marqué « lame ».",
        "At all times, the user has the condition “Ajouré”. Ajouré: its bearer gives −2 to attacks against "
        "them, but only against what is tagged “blade”.",
    )
    assert written(gm, "conditions", "Ajouré") == {"attacked": -2, "only": ["lame"]}


def test_a_dragon_with_three_attacks_and_a_breath_on_two_gauges(gm):
    form = innate(gm, "Pattes", "Furibond").add("Attaques en plus", to="condition")
    assert saved(form.type("condition.extra_attacks", "2")) == (
        "En permanence, il a l'état « Furibond ». Furibond : son porteur porte 2 attaques de plus.",
        "At all times, the user has the condition “Furibond”. Furibond: its bearer makes 2 more attacks.",
    )
    assert written(gm, "conditions", "Furibond") == {"extra_attacks": 2}
    form = named(gm, "Haleine").tap("Ses adversaires").add("Dégâts").type("row.damage", "[F]PV et [B]PS")
    assert saved(form) == (
        "En une action, chacun de ses adversaires perd [F]PV et [B]PS.",
        "As an action, each foe loses [F]PV and [B]PS.",
    )
    assert written(gm, "powers", "Haleine") == {"targets": "foes", "damage": "[F]PV et [B]PS"}


def test_a_gaze_that_lasts_as_many_hours_as_its_margin(gm):
    form = choose(named(gm, "Œillade").add("Test"), "check", "Cœur", "Désir", "Humain")
    assert saved(form.new_condition("Béat").tap("marge", "terms-row.lasts").tap("heures")) == (
        "En une action, s'il réussit un test de Cœur + Désir + Humain, la cible reçoit l'état « Béat » "
        "pendant autant d'heures que la marge. Béat : cet état ne change aucun nombre.",
        "As an action, after passing a check of Heart + Desire + Human, the target gets the condition "
        "“Béat” for as many hours as the margin. Béat: this condition changes no number.",
    )
    assert written(gm, "powers", "Œillade")["lasts"] == "@margin hours"


def test_a_troll_that_regenerates_and_reminds_the_gm_when_it_falls(gm):
    form = named(gm, "Repousse").tap("Au début de chaque tour").add("Soins").type("row.healing", "1d3")
    assert saved(form) == (
        "Au début de chaque tour, il guérit de 1d3 points.",
        "At the start of each round, the user heals 1d3 points.",
    )
    assert written(gm, "powers", "Repousse") == {"trigger": "round", "healing": "1d3"}
    form = named(gm, "Têtu").tap("Quand il tombe").add("Description").type("row.text", "Il se relève.")
    assert saved(form) == (
        "Quand il tombe, sa description est rappelée au MJ.",
        "When the user falls, the GM is reminded of its description.",
    )
    assert written(gm, "powers", "Têtu") == {"trigger": "down", "text": "Il se relève."}


def test_a_curse_of_one_point_a_day(gm):
    form = named(gm, "Guigne", table="conditions").add("Dégâts réguliers").type("row.damage", "1")
    assert saved(form.tap("EP", "control-row.gauge").tap("jours", "control-row.every")) == (
        "Son porteur perd 1 EP chaque jour.",
        "Its bearer loses 1 EP every day.",
    )
    assert written(gm, "conditions", "Guigne") == {"damage": 1, "gauge": "ep", "every": "1 day"}


def test_a_spell_of_armour(gm):
    form = named(gm, "Écaille").tap("Lui-même").new_condition("Blindé").add("Protection", to="condition")
    form.type("condition.protection", "2").tap("minutes").type("row.lasts", "10")
    assert saved(form.add("Coût").tap("Plus", "control-row.cost.ps")) == (
        "En une action, il reçoit l'état « Blindé » pendant 10 minutes. Coût : 1 PS. "
        "Blindé : son porteur ôte 2 points aux dégâts de chaque coup reçu.",
        "As an action, the user gets the condition “Blindé” for 10 minutes. It costs 1 PS. "
        "Blindé: its bearer takes 2 points less from each blow.",
    )
    assert written(gm, "conditions", "Blindé") == {"protection": 2}
    assert written(gm, "powers", "Écaille")["cost"] == {"ps": 1}


def test_a_fire_that_a_dodge_lessens(gm):
    form = named(gm, "Flambée").tap("Plusieurs").add("Dégâts").type("row.damage", "2d6").add("Résistance")
    choose(form, "resist", "Corps", "Action", "Naturel").tap("la moitié").add("Étiquettes").tap("feu")
    assert saved(form) == (
        "En une action, chaque cible (3 au plus) subit 2d6 points de dégâts. Mais si elle réussit un test de "
        "Corps + Action + Naturel, les dégâts sont réduits de moitié. Ce pouvoir est marqué « feu ».",
        "As an action, each of up to 3 targets takes 2d6 points of damage. If they pass a check of "
        "Body + Action + Natural, the damage is reduced by half. It is tagged “fire”.",
    )
    row = written(gm, "powers", "Flambée")
    assert (row["targets"], row["resisted"], row["tags"]) == (3, "@damage/2", ["feu"])


def test_a_spell_that_costs_its_caster_on_failure(gm):
    form = choose(named(gm, "Éclair noir").add("Test"), "check", "Esprit", "Action", "Virtuel")
    form.add("Dégâts").tap("marge", "terms-row.damage").add("En cas d'échec")
    assert saved(form.type("row.on_failure.damage", "2").tap("EP", "control-row.on_failure.gauge")) == (
        "En une action, s'il réussit un test d'Esprit + Action + Virtuel, la cible subit autant de points de "
        "dégâts que la marge. S'il échoue, il perd 2 EP.",
        "As an action, after passing a check of Mind + Action + Virtual, the target takes as much damage as "
        "the margin. On a failure, the user loses 2 EP.",
    )
    backlash = {"damage": 2, "gauge": "ep", "condition": "", "lasts": ""}
    assert written(gm, "powers", "Éclair noir")["on_failure"] == backlash
