"""Blocks as books print them, and as GMs type them. The creatures are our own."""

from dataclasses import replace

import pytest

from paravent.engine.registry import find_game
from paravent.files.stat_blocks import MOST_CHARACTERS, MOST_CREATURES, read_stat_blocks
from paravent.language import InvalidInputError
from tests.stat_blocks.pasting import causes, foes, names, only, reading

ALTERNATIVE = (
    "Varan : Combat : 7 Perception : 5 PV : 3 PS : 6 Réserve : 2 Précision J : 1 Dégâts : [B] PV "
    "Armure : 1/2. Bélier des cimes : Combat : 9 Perception : 8 PV : 5 PS : 7 Puissance G : 3 "
    "Dégâts : [A] PV et [F] PS "
    "Armure : 0/1 Autre : un test de Corps A + Résistance I + Natation -2 évite la chute, ou perdre 1 PS."
)
V7 = """Pendu
Test de Combat :
    6
Test de Perception :
    3
Points de vie :
    8+
Armure :
    1/0/4
Dégâts :
    [D-2]PV (corde)
Résistance à la magie :
    11
Description :
    Il descend de son arbre à la
    nuit tombée.
"""


def test_alternative():
    varan, ram = foes("simulacres", ALTERNATIVE).values()
    assert (varan.name, ram.name, varan.doubts, varan.sheet["notes"]) == ("Varan", "Bélier des cimes", (), "")
    assert [varan.sheet[x] for x in ("combat", "perception", "pv", "ps", "reserve")] == [7, 5, 3, 6, 2]
    assert varan.sheet["energies"] == {"puissance": 0, "rapidite": 0, "precision": 1}
    assert varan.sheet["armour"] == {"evasion": 1, "protection": 2}
    assert [ram.sheet[x]["column"] for x in ("pv_damage", "ps_damage")] == ["A", "F"]
    assert (ram.sheet["kind"], ram.sheet["ps"], ram.sheet["energies"]["puissance"]) == ("creature", 7, 3)
    assert ram.sheet["notes"] == ALTERNATIVE.partition("Autre : ")[2]
    assert [each.values["name"] for each in reading("simulacres", ALTERNATIVE).warnings] == [ram.name]


def test_v7():
    foe = only("simulacres", V7)
    assert [foe.sheet[x] for x in ("combat", "perception", "supernatural", "pv", "ps")] == [6, 3, 11, 8, 0]
    assert foe.sheet["armour"] == {"evasion": 1, "protection": 4}
    assert (foe.sheet["pv_damage"], foe.sheet["ps_damage"]) == ({"column": "D", "shift": -2}, None)
    assert foe.sheet["notes"].splitlines() == [
        "Points de vie : 8+",
        "Dégâts : [D-2]PV (corde)",
        "Il descend de son arbre à la nuit tombée.",
    ]
    assert causes(foe) == ["missing", "not-understood"]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("Armure : 0/2/3", "doubted"),
        ("Armure : 3", "doubted"),
        ("Résistance surnaturelle : 40", "refused"),
        ("Réserve : 1d6", "not-understood"),
        ("Réserve : 2-3", "not-understood"),
        ("Réserve : 1,5", "not-understood"),
        ("Perception : 12", "not-understood"),
        ("Envergure des ailes : 3 m", "not-understood"),
    ],
)
def test_what_is_unsure_is_flagged_and_kept(written, cause):
    foe = only("simulacres", f"Buse : Combat : 6 Perception : 9 PV : 2 PS : 2 Dégâts : [A] PV {written}")
    assert (foe.sheet["notes"], causes(foe)[0], foe.sheet["perception"]) == (written, cause, 9)


def test_the_three_kinds_of_simulacres_sheet():
    text = """Portier : PNJ fort, PV 7, Couteau, Armure : Cuir
    Feu follet : Combat 5, Perception 8, PV : -, PS 6, Dégâts : C PS
    Odile
    Corps 3 Instincts 4 Cœur 5 Esprit 6 Perception 1 Action 2 Désir 3 Résistance 4
    Talents : Survie +1, Natation − 2, Pilotage X"""
    porter, wisp, odile = (each.sheet for each in foes("simulacres", text).values())
    assert (porter["grade"], porter["own_pv"], porter["weapons"]) == ("fort", 7, ["Couteau"])
    assert names(porter["worn"]) == ["Cuir"]
    assert (wisp["pv"], wisp["ps"], wisp["pv_damage"], wisp["ps_damage"]["column"]) == (0, 6, None, "C")
    assert (odile["components"]["coeur"], odile["means"]["perception"]) == (5, 1)
    assert {x["name"]: x["level"] for x in odile["talents"]} == {"Survie": 1, "Natation": -2, "Pilotage": "X"}


@pytest.mark.parametrize(
    "text",
    [
        "Docker : FOR 5, AGI 2, CON 4, PER 1, ESP 2, PRE 6. Bagarre +2, Colt .45.",
        "Docker\nStrength: 5\nAgility: 2\nConstitution: 4\nPerception: 1\nMind: 2\nPresence: 6\n"
        "Skills: Brawling +2\nWeapons: Colt .45",
        "Nom : Docker\nfor=5; agi=2; con=4; per=1; esp=2; pre=6\nCompétences : bagarre 2\nArmes : colt 45",
        "## **Docker**\n\n| FOR | AGI | CON | PER | ESP | PRE |\n|--|--|--|--|--|--|\n"
        "| 5 | 2 | 4 | 1 | 2 | 6 |\n\n- *Bagarre* +2\n- **Armes** : Colt .45",
        "Docker\nFOR\tAGI\tCON\tPER\tESP\tPRE\n5\t2\t4\t1\t2\t6\nBagarre\t+2\nColt .45",
        "Docker — FOR5 AGI - 2 CON4 PER1 ESP2 PRE6 / Bagarre ....... +2 / Colt .45",
    ],
)
def test_labelled_values(text):
    foe = only("imputrescibles", text)
    assert (foe.name, list(foe.sheet["ranks"].values()), foe.doubts) == ("Docker", [5, 2, 4, 1, 2, 6], ())
    assert (foe.sheet["skills"], names(foe.sheet["weapons"])) == (
        [{"name": "Bagarre", "bonus": 2}],
        ["Colt .45"],
    )


@pytest.mark.parametrize("game", ["evolution1", "evolution2"])
def test_evolution(game):
    text = """Vigile : Classe 1, Génie 2, Vigueur 5 (Force +2), Adresse 4, Hargne 3
    Compétences : Armes à feu/Pistolet 3, Bagarre (Boxe) 2, Esquive 4, Notice 1
    Armes : Pistolet × 2. Armure : Gilet pare-balles"""
    foe = only(game, text)
    assert (list(foe.sheet["scores"].values()), foe.sheet["qualities"]["vigueur"]) == (
        [1, 2, 5, 4, 3],
        "Force",
    )
    skills = {"Armes à feu/Pistolet": 3, "Bagarre/Boxe": 2, "Défense/Esquive": 4, "Remarquer": 1}
    assert {each["name"]: each["score"] for each in foe.sheet["skills"]} == skills
    assert (names(foe.sheet["weapons"]), foe.sheet["armour"]) == (["Pistolet"] * 2, "Gilet pare-balles")
    assert foe.doubts == ()


def test_virrouge():
    text = "Goinfre : 16 PV, 8 PE, PHY 14, Mêlée 55 %, Machette, Casque\nRace : Mutant\nPouvoirs : Venin"
    sheet = only("virrouge", text).sheet
    assert [sheet[x] for x in ("max_pv", "max_pe", "phy", "race", "description")] == [16, 8, 14, "Mutant", ""]
    assert [(each["name"], each["score"]) for each in sheet["skills"]] == [("Mêlée", 55)]
    assert [names(sheet[x]) for x in ("weapons", "protections", "powers")] == [
        ["Machette"],
        ["Casque"],
        ["Venin"],
    ]


def test_names_that_no_list_has_are_kept_and_flagged_until_the_table_lists_them():
    text = "Gaucho : FOR 3 AGI 3 CON 3 PER 3 ESP 3 PRE 3\nCompétences : Lasso +2\nArmes : Bolas, Revolver"
    foe = only("imputrescibles", text)
    assert (names(foe.sheet["skills"]), names(foe.sheet["weapons"])) == (["Lasso"], ["Bolas", "Revolver"])
    assert [each.values["name"] for each in foe.doubts] == ["Lasso", "Bolas"]
    listed = only("imputrescibles", text, weapons=[{"name": x} for x in ("Bolas", "Revolver", "Poings")])
    assert [each.values["name"] for each in listed.doubts] == ["Lasso"]


def test_labels_in_a_sentence_are_only_words():
    words = "Il craint le couteau, et met sa Force 2 jours à revenir. Un mort-vivant le ferait fuir."
    sheet = only("imputrescibles", f"Couard\nAGI 4, CON 2\n{words}").sheet
    assert (sheet["ranks"]["force"], sheet["weapons"], sheet["undead"]) == (3, [], False)
    assert sheet["description"] == words


def test_names():
    expected = ["Dr. Moreau", "Couteau Joe", "Garde du corps 2", "Revolver", "L’Homme à la Matraque"]
    found = foes("imputrescibles", "".join(f"{name}\nFOR 2 AGI 5\nArmes : Thompson\n" for name in expected))
    assert list(found) == expected
    assert all(names(each.sheet["weapons"]) == ["Thompson"] for each in found.values())


def test_a_description_may_follow_the_name():
    text = "Les marais\n\nSangsue\nElle attend dans la vase, et\nne lâche pas.\nCombat 5 PV 1\n"
    text += "\nHéron\n\nIl pêche.\nCombat 6 PV 2"
    read = reading("simulacres", text)
    notes = [("Sangsue", "Elle attend dans la vase, et ne lâche pas."), ("Héron", "Il pêche.")]
    assert [(each.name, each.sheet["notes"]) for each in read.foes] == notes
    assert [each.values for each in read.doubts] == [{"words": "Les marais"}]


def test_a_missing_repeated_or_unsure_name_is_flagged():
    found = foes(
        "virrouge", "PHY 8 PV 3\nRat : PHY 9 PV 4\nRat : PHY 9 PV 4\n\nOurs\nGrand fauve\nPHY 18 PV 20"
    )
    flagged = {name: [x for x in causes(foe) if "name" in x] for name, foe in found.items()}
    assert flagged == {
        "Créature 1": ["no-name"],
        "Rat": [],
        "Rat 2": ["namesake"],
        "Grand fauve": ["other-name"],
    }


def test_notes_too_long_for_a_sheet_say_where_they_stop():
    foe = only("virrouge", "Bavard : PHY 8, PV 3, PE 3. Notes : " + "Il parle encore. " * 300)
    assert (len(foe.sheet["description"]), causes(foe)) == (4000, ["notes-cut"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing-found"),
        ("Loup : Combat 9, Perception 9", "nothing-found"),
        ("x" * (MOST_CHARACTERS + 1), "too-long"),
        ("Rat : PHY 4, PV 2\n" * (MOST_CREATURES + 1), "too-many"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(text, cause):
    with pytest.raises(InvalidInputError) as refusal:
        reading("virrouge", text)
    assert refusal.value.code == cause


def test_a_game_with_no_legend_reads_its_numbers_by_their_names():
    game = replace(find_game("virrouge"), legend=None)
    [foe] = read_stat_blocks(game, game.rules_type(), "Troll : phy 17, PV maximum 30, puant", "fr").foes
    assert (foe.name, foe.sheet["phy"], foe.sheet["max_pv"], foe.sheet["description"]) == (
        "Troll",
        17,
        30,
        "puant",
    )


@pytest.mark.parametrize(("dodge", "notes"), [(2, ""), (5, "Seuils Initiative 2, Esquive 5, Parade 4")])
def test_a_threshold_is_no_skill_and_is_flagged_if_it_does_not_follow(dodge, notes):
    text = f"Larve\nFOR 3, AGI 1, CON 1, PER 1, ESP 1, PRE 1\nSeuils Initiative 2, Esquive {dodge}, Parade 4"
    sheet = only("imputrescibles", text).sheet
    assert (sheet["skills"], sheet["description"]) == ([], notes)
