import pytest

from paravent import ParaventError
from paravent.engine import World
from paravent.engine.actions.forms import read_form
from paravent.games.virrouge import VIRROUGE
from paravent.games.virrouge.creation.catalogue import STARTER_SKILLS
from paravent.games.virrouge.creation.choices import METIERS
from paravent.games.virrouge.gear.catalogue import STARTER_PROTECTIONS, STARTER_WEAPONS
from paravent.language.catalogue import exists, parse
from paravent.language.folding import slug

READY_MADE = {**VIRROUGE.party, **VIRROUGE.foes}


def seated(sheet, vitals=None, **options):
    character = VIRROUGE.character("zoe", sheet, vitals)
    scene = VIRROUGE.thaw(World(VIRROUGE.house_rules(options)).put(character))
    return scene, scene["zoe"]


@pytest.mark.parametrize(
    ("maximum", "pv", "word", "severity"),
    [
        (10, 10, "unhurt", "well"),
        (10, 6, "hurt", "hurt"),
        (10, 5, "badly-hurt", "grave"),
        (10, 1, "badly-hurt", "grave"),
        (10, 0, "unconscious", "down"),
        (10, -1, "dying", "down"),
        (10, -5, "dying", "down"),
        (10, -6, "dead", "dead"),
        (11, -5, "dying", "down"),
        (11, -6, "dead", "dead"),
        (1, -1, "dead", "dead"),
    ],
)
def test_status(maximum, pv, word, severity):
    status = VIRROUGE.status(*seated({"max_pv": maximum}, {"pv_lost": maximum - pv, "pe_spent": 3}))
    assert (status.word.name, status.severity) == (f"state-{word}", severity)
    assert [(gauge.value, gauge.maximum) for gauge in status.gauges] == [(pv, maximum), (7, 10)]


@pytest.mark.parametrize(
    "skills",
    [
        [{"name": "Électronique", "score": 8, "critical": 9}],
        [{"name": "Électronique", "score": 91, "fumble": 90}],
        [{"name": "electronique"}, {"name": "Électronique"}],
    ],
)
def test_an_impossible_skill_is_refused_by_name(skills):
    with pytest.raises(ParaventError) as refusal:
        seated({"skills": skills})
    assert "Électronique" in refusal.value.message("fr")


@pytest.mark.parametrize("name", VIRROUGE.party)
def test_the_party_is_built_on_100_points(name):
    sheet = seated(VIRROUGE.party[name]["sheet"])[1].sheet
    spent = 30 * (sheet.max_pv - 10 + sheet.max_pe - 10)
    for skill in sheet.owned_skills:
        assert skill.score >= 30
        spent += 10 + 2 * (skill.score - 30) if skill.mark == "star" else skill.score - 30
        spent += 5 * (skill.critical - 5) / 2
    assert spent + sheet.reserve == 100


@pytest.mark.parametrize("sheet", [{}, *(each["sheet"] for each in READY_MADE.values())])
def test_favourites_are_four_to_six_different_complete_checks(sheet):
    scene, character = seated(sheet)
    offers = VIRROUGE.checks.favourites(scene, character)
    skills = {read_form(VIRROUGE.checks.form(scene, character, x.values), x.values)["skill"] for x in offers}
    assert 4 <= len(offers) == len(skills) <= 6


@pytest.mark.parametrize(
    ("given", "unfolded"),
    [
        ({}, []),
        ({"skill": "Troc"}, []),
        ({"skill": "Mécanique"}, ["with_items", "insist"]),
        ({"skill": "Mécanique", "modifier": "-1"}, ["with_items"]),
        ({"skill": "Mécanique", "with_items": False}, ["with_items"]),
        ({"skill": "Troc", "modifier": 50, "roleplay": 10}, ["insist"]),
        ({"skill": ["Troc", 2], "modifier": "much"}, []),
    ],
)
def test_a_switch_unfolds_when_it_would_change_something(given, unfolded):
    form = VIRROUGE.checks.form(*seated(VIRROUGE.party["tobiah"]["sheet"]), given)
    assert [field.name for field in form if not field.advanced] == ["skill", "modifier", *unfolded]


def test_what_a_group_is_asked_suits_a_blank_sheet():
    scene, _ = seated(VIRROUGE.foes["rodeur-des-dunes"]["sheet"])
    given = {"skill": "morsure", "modifier": -10}
    values = read_form(VIRROUGE.checks.form(scene, None, given), given)
    assert values["skill"] == "Morsure"
    assert read_form(VIRROUGE.checks.form(*seated({}), values), values) == values


@pytest.mark.parametrize(
    ("reserve", "skill", "options", "purchases"),
    [
        (0, {}, {}, []),
        (1, {}, {}, ["score"]),
        (1, {"mark": "star"}, {}, []),
        (4, {"score": 96}, {}, []),
        (5, {"score": 96}, {}, ["threshold"]),
        (5, {"score": 96, "critical": 95}, {}, []),
        (9, {}, {"thresholds_any_time": False}, ["score"]),
        (10, {"mark": "cross"}, {}, ["skill"]),
        (29, {}, {}, ["score", "threshold", "skill"]),
        (30, {}, {}, ["score", "threshold", "skill", "gauge"]),
    ],
)
def test_only_what_the_reserve_can_buy_is_offered(reserve, skill, options, purchases):
    offers = VIRROUGE.all_offers(
        *seated({"reserve": reserve, "skills": [{"name": "Troc", **skill}]}, **options)
    )
    for_players = [offer.action for offer in offers if not VIRROUGE.actions[offer.action].gm_only]
    assert for_players == [*(f"buy_{purchase}" for purchase in purchases), "barter", "pick_up"]


def test_the_glossary_holds_exactly_the_french_names_of_the_data():
    names = {*(skill.name for skill in STARTER_SKILLS), *(foe["name"] for foe in VIRROUGE.foes.values())}
    names |= {row.name for row in (*STARTER_WEAPONS, *STARTER_PROTECTIONS)}
    for each in READY_MADE.values():
        sheet = seated(each["sheet"])[1].sheet
        names |= {sheet.race, sheet.metier, *(part.name for part in (*sheet.skills, *sheet.items))}
    messages = {entry.id.name for entry in parse("virrouge", "en").body if hasattr(entry, "id")}
    rules = VIRROUGE.house_rules({})
    names = [*names, *METIERS, *(row.name for row in (*rules.items, *rules.grades, *rules.conditions))]
    names += [*(row.name for row in rules.powers), *(f"about {row.name}" for row in rules.powers if row.text)]
    assert {x for x in messages if x.startswith("term-")} == {f"term-{slug(name)}" for name in names if name}


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_rule_is_explained(language):
    assert all(exists(x.text, language) and exists(x.title, language) for x in VIRROUGE.rules.values())
