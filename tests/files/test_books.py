"""Lists as a GM types them from each game's book."""

import pytest

from paravent.engine.registry import find_game
from paravent.engine.sheets.codec import encode
from paravent.files.spreadsheets import read_spreadsheet
from paravent.language import InvalidInputError
from tests.files.workbooks import cells, ods, xlsx


def read(game_id, content, table=None):
    """Whole rows by name, as the table would hold them, and the warnings."""
    game = find_game(game_id)
    imported = read_spreadsheet(game, game.rules_type(), content, table, game.foes.values())
    rules = encode(imported.added_to(game, game.rules_type()))
    rows = {
        x["name"]: x
        for table, given in imported.lists.items()
        for x in rules.get(table, ())
        if x["name"] in given
    }
    rows |= {name: encode(game.character("", sheet).sheet) for name, sheet in imported.creatures.items()}
    return rows, [plain(each) for each in imported.doubts]


def plain(text):
    return " ".join(text.render("fr").split())


def problems(game_id, content):
    with pytest.raises(InvalidInputError) as caught:
        read(game_id, content)
    return [plain(each) for each in getattr(caught.value, "problems", [caught.value.text])]


def markdown(text):
    header, *rows = (f"| {' | '.join(line.split(';'))} |" for line in text.splitlines())
    return "\n".join(("# Notes", "Un peu de prose, avec | une barre.", "", header, "|:--|--:|", *rows))


FORMATS = {
    "csv": lambda text: f"Mes notes\n\n{text}".replace("\n", "\r\n").encode("cp1252"),
    "pasted": lambda text: text.replace(";", "\t"),
    "markdown": markdown,
    "xlsx": lambda text: xlsx({"Feuil1": cells(text)}),
    "ods": lambda text: ods({"Feuille1": cells(text)}),
}
BOOKS = [
    (
        "imputrescibles",
        "Arme;Dégâts;Chargeur;Prix;Calibre;Remarques\nDe poing;;;;;\n"
        "Poivrière;1D4-1;4;9,00 $;.32;Rouillée\nClé;2d3;NA;1 $;;",
        {
            "Poivrière": {
                "sides": 4,
                "bonus": -1,
                "shots": 4,
                "price": 9,
                "text": "Rouillée\nCalibre\xa0: .32",
            },
            "Clé": {"dice": 2, "sides": 3, "bonus": 0, "shots": 0, "price": 1},
        },
        ["Calibre", "De poing"],
    ),
    (
        "imputrescibles",
        "Monstre;FOR;AGI;Bagarre;Compétences;Arme\nDocker;5;2;3;Esquive 1;couteau",
        {
            "Docker": {
                "skills": [{"name": "Esquive", "bonus": 1}, {"name": "Bagarre", "bonus": 3}],
                "weapons": [{"name": "Couteau"}],
            }
        },
        [],
    ),
    (
        "simulacres",
        "Arme;Dégâts PV;Dégâts PS;Portée\nFléau;[E+2];[G];-\nSarbacane;[B-1];–;15 m",
        {
            "Fléau": {"pv": "E", "pv_shift": 2, "ps": "G", "ps_shift": 0, "style": "melee"},
            "Sarbacane": {"pv": "B", "pv_shift": -1, "ps": None, "style": "ranged"},
        },
        ["Sarbacane", "Portée"],
    ),
    (
        "simulacres",
        "Créature;Combat;PV;PS;Dégâts;Armure\nLynx;9;3;4;[C] PV et [A+1] PS;1/0\nGolem;6;12;-;[G]PS;0/1/7",
        {
            "Lynx": {
                "combat": 9,
                "pv_damage": {"column": "C", "shift": 0},
                "ps_damage": {"column": "A", "shift": 1},
                "armour": {"evasion": 1, "protection": 0},
            },
            "Golem": {"pv": 12, "ps": 0, "pv_damage": None, "armour": {"evasion": 0, "protection": 7}},
        },
        [],
    ),
    (
        "simulacres",
        "Sort;Niveau;Formule;Concentration;Durée;Portée;Dégâts\n"
        "Ronce;2;Cœur + Action + Végétal -1;3 minutes;MR heures;1 km;[B] PV\n"
        "Oubli;1;Esprit + Désir + Néant;1 passe;Instantané;Toucher;-",
        {
            "Ronce": {
                "check": {"component": "coeur", "means": "action", "domain": "naturel", "difficulty": -1},
                "concentration": 3,
                "concentration_unit": "minutes",
                "lasts": "@margin heures",
                "metres": 1000,
            },
            "Oubli": {"void": True, "lasts": "", "metres": 0, "damage": ""},
        },
        [],
    ),
    ("simulacres", "Armure;Protection\nGambison;1/3", {"Gambison": {"evasion": 1, "protection": 3}}, []),
    *(
        (
            edition,
            "Arme;Compétence;Potentiel;Prix\n"
            "Hachoir;Armes blanches;3G1;25 $\nClouteur;Armes à feu;5g3;1 200 $",
            {
                "Hachoir": {"rolled": 3, "kept": 1, "price": 25, "ranged": False},
                "Clouteur": {"rolled": 5, "kept": 3, "price": 1200, "ranged": True},
            },
            [],
        )
        for edition in ("evolution1", "evolution2")
    ),
    (
        "virrouge",
        "Nom;Compétence;Dégâts;Prix\nPioche;mêlée;D10;7\nLance-rivets;Tir;3d4;30",
        {"Pioche": {"damage_dice": 1, "damage_die": 10}, "Lance-rivets": {"skill": "Tir", "damage_dice": 3}},
        [],
    ),
    ("virrouge", "Nom;PHY;PV;PE\nFouisseur;13;14;6", {"Fouisseur": {"max_pv": 14, "max_pe": 6}}, []),
    ("virrouge", "État;Malus;Durée;Effet\nÉbloui;-10;2 tours;Larmes", {"Ébloui": {"checks": -10}}, []),
]


def assert_holds(rows, expected):
    assert {name: {key: row[key] for key in expected.get(name, ())} for name, row in rows.items()} == expected


@pytest.mark.parametrize("saved", FORMATS)
@pytest.mark.parametrize(
    ("game", "text", "expected", "named"), BOOKS, ids=[f"{x[0]}-{x[1][:3]}" for x in BOOKS]
)
def test_a_list_from_the_book_in_any_format(game, text, expected, named, saved):
    rows, warnings = read(game, FORMATS[saved](text))
    assert_holds(rows, expected)
    assert len(warnings) == len(named)
    assert all(name in warning for name, warning in zip(named, warnings, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Nom de l'arme;Dommages;Coût (en $)\nPic;2 d 8;$ 4",
        "sep=,\nNOM,DEGAT,PRIX\nPic,2D8,4.00\nTotal,,4",
        "Nom    Dégâts    Prix\n---    ---    ---\nPic    2D8       4 $",
        "Nom;Pic\nDégâts;2d8\nPrix;4",
        ";;\n;Nom;Dégâts;Prix\n;Pic;2d8;4\n;Nom;Dégâts;Prix",
        "Arme;Dégâts;;Prix\n;Dés;Faces;\nPic;2;8;4",
        "> Nom|Dégâts|Prix\n> -|-|-\n> **Pic**|`2d8`|[4](tarifs.md)",
        'Nom\tDégâts\tPrix\tNotes\nPic\t2d8\t4\t"Lourd" et laid',
        ";Dégâts;Prix\nPic;2d8;400 ¢",
    ],
)
def test_ways_of_laying_out_one_weapon(text):
    assert_holds(read("imputrescibles", text)[0], {"Pic": {"dice": 2, "sides": 8, "price": 4}})


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("imputrescibles", "Nom;Dommages\nPic;fort", "Ligne 2 : Dommages : « fort » ne se lit pas"),
        ("imputrescibles", "Nom;Dommages\nPic;1d100", "Ligne 2 : Dommages : au plus 20"),
        ("imputrescibles", "Nom;Tarif\nPic;1,200", "Tarif : « 1,200 » se lit de deux façons"),
        ("imputrescibles", "Nom;Bonus\nPic;1-", "Bonus : « 1- » n’est pas un nombre"),
        ("imputrescibles", "Nom;Coups\nPic;2,5", "Coups : « 2,5 » n’est pas un nombre"),
        ("imputrescibles", "Nom;Prix\nPic;#REF!", "une erreur, #REF!"),
        ("imputrescibles", "Nom,Prix\nPic,3,50", "« 50 » est dans la colonne 3"),
        ("imputrescibles", "Nom;Dégâts;Bonus\nPic;1d6+1;2", "« Bonus » et « Dégâts » donnent la même chose"),
        ("imputrescibles", "Nom;Prix;Prix\nPic;1;2", "Ligne 1 : « Prix » et « Prix »"),
        ("imputrescibles", "Nom  Coups  Prix\nPic         4", "2 cases, pour 3 titres"),
        ("imputrescibles", "Pic;1d6;4", "Aucune ligne ne donne les titres"),
        ("imputrescibles", "Nom;Description\nLas;Il bâille", "plusieurs listes"),
        ("imputrescibles", "Nom;Force;Bagarre\nOgre;6;9", "Bagarre : au plus 4"),
        ("simulacres", "Nom;Combat;Armure\nLynx;9;2", "comme 0/2"),
        ("simulacres", "Nom;Combat;Armure\nLynx;9;01-févr", "est une date"),
        ("simulacres", "Nom;Combat;Dégâts\nLynx;9;[C] PV et [D] PV", "ne se lit pas"),
        ("virrouge", "Nom;Dégâts;Prix\nPic;1d8+2;3", "sans bonus"),
    ],
)
def test_what_is_ambiguous_names_its_cause_and_its_column(game, text, cause):
    (problem,) = problems(game, text)
    assert cause in problem


@pytest.mark.parametrize(
    ("text", "expected", "warning"),
    [
        ("Nom;Prix\nPic;7,50 $", {"price": 8}, "arrondi à 8"),
        ("Nom;Prix\nPic;0,10 $", {"price": 1}, "arrondi à 1"),
        ("Nom;Prix\nPic;3 sous", {"price": 3, "text": "Prix\xa0: 3 sous"}, "lu comme 3"),
        ("Nom;Dégâts\nPic;1d8 (à deux mains)", {"sides": 8}, "lu comme 1d8"),
        ("Nom;Dégâts;Prix\nPic;-;3", {"sides": 6}, "Faces 6"),
        ("Nom;Dégâts;Prix\nPic;;3", {"sides": 6}, "Faces 6"),
        ("Nom;Prix;Munitoins\nPic;3;5", {"shots": 5}, "lue comme « Munitions »"),
        ("Outil;Dégâts;Prix\nPic;1d8;3", {"sides": 8}, "lue comme « Nom »"),
    ],
)
def test_a_guess_is_never_silent(text, expected, warning):
    rows, warnings = read("imputrescibles", text)
    assert_holds(rows, {"Pic": expected})
    assert [warning in each for each in warnings] == [True]


def test_a_range_alone_does_not_make_spells_of_weapons():
    header, sling = "Nom;Dégâts;Portée;Prix\n", "Lance-pierre;[C];20 m;3\n"
    (asked,) = problems("simulacres", header + sling)
    assert "Armes" in asked
    assert "Sorts" in asked
    known = find_game("simulacres").rules_type().weapons[-1].name
    assert read("simulacres", f"{header}{sling}{known};[D];;9")[0]["Lance-pierre"]["pv"] == "C"
    assert read("simulacres", "Nom;École;Dégâts;Portée\nDard;Feu;[C];20")[0]["Dard"]["metres"] == 20


def test_a_known_weapon_loses_the_bonus_that_its_new_damage_lacks():
    assert_holds(read("imputrescibles", "Nom;Dégâts\nMatraque;d8")[0], {"Matraque": {"bonus": 0, "price": 3}})


def test_a_second_import_rewrites_its_own_lines_of_a_description():
    game = find_game("imputrescibles")
    rules = game.rules_type()
    for text in ("Nom;Prix;Notes;Poids\nPic;3;Lourd;2 kg", "Nom;Prix;Poids\nPic;3;4 kg"):
        rules = read_spreadsheet(game, rules, text).added_to(game, rules)
    assert rules.weapon("Pic").text == "Lourd\nPoids\xa0: 4 kg"


def test_a_negative_bonus_comes_off_the_dice():
    game = find_game("imputrescibles")
    rules = read_spreadsheet(game, game.rules_type(), "Nom;Dégâts\nPic;1D4-2").added_to(
        game, game.rules_type()
    )
    assert (rules.weapon("Pic").formula, rules.weapon("Pic").average) == ("1d4-2", 0.5)


def test_a_column_for_each_skill():
    rows, _ = read("virrouge", "Nom;PHY;Tir;Parade\nVigie;9;55 %;-")
    assert [(x["name"], x["score"]) for x in rows["Vigie"]["skills"]] == [("Tir", 55)]


def test_the_tables_of_a_page_are_told_apart_by_their_titles():
    page = "# Avantages\n|Nom|\n|-|\n|Matinal|\n\n# Désavantages\n|Nom|\n|-|\n|Frileux|"
    game = find_game("imputrescibles")
    lists = read_spreadsheet(game, game.rules_type(), page).lists
    assert {x: list(rows) for x, rows in lists.items()} == {
        "advantages": ["Matinal"],
        "disadvantages": ["Frileux"],
    }


@pytest.mark.parametrize("save", [xlsx, ods])
def test_the_sheets_of_a_workbook_may_name_each_others_rows(save):
    sheets = {
        "Lisez-moi": "Bonjour\nVoici mes listes",
        "Monstres": "Nom;Force;Armes;Pouvoirs\nOgre;6;pic;cri",
        "Pouvoirs": "Nom;État\nCri;las",
        "États": "Nom;Malus\nLas;-1",
        "Armes": "Nom;Dégâts\nPic;1d8",
    }
    book = save({name: cells(text) for name, text in sheets.items()})
    rows, (warning,) = read("imputrescibles", book)
    assert (rows["Ogre"]["weapons"], rows["Cri"]["condition"]) == ([{"name": "Pic"}], "Las")
    assert warning.startswith("Feuille « Lisez-moi »")
    assert list(read("imputrescibles", book, "weapons")[0]) == ["Pic"]
