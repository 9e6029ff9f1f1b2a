from dataclasses import replace

import pytest

from paravent.engine.registry import all_games, find_game
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.summaries import ReferenceTable
from paravent.language import LANGUAGES, write
from paravent.printing import gm_screen_pdf, stat_blocks_pdf
from paravent.printing.words import t
from tests.printing.reading import millimetres, pages_of, squeezed, text_of, words_in_the_margin

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def said(value, language="fr"):
    return squeezed(write(value, language))


@each_game
@each_language
def test_each_fighter_has_a_card_with_its_whole_stat_block(game, language):
    rules, models = game.rules_type(), {**game.foes, **game.party}
    fighters = [(f"#panic() {id}", game.character(id, model["sheet"])) for id, model in models.items()]
    pdf = stat_blocks_pdf(game, rules, fighters, "W" * 80, language)
    printed = text_of(pdf)
    assert words_in_the_margin(pdf) == []
    for name, character in fighters:
        card = printed.partition(squeezed(name))[2]
        assert card
        for stat in game.stat_block(game.fighter_type(rules, character)):
            assert said(stat.label, language) + said(stat.value, language) in card


@each_game
@each_language
def test_a_screen_holds_every_table_with_its_basis(game, language):
    pdf = gm_screen_pdf(game, game.rules_type(), language)
    printed = text_of(pdf)
    assert set(map(millimetres, pages_of(pdf))) == {(297, 210)}
    assert words_in_the_margin(pdf) == []
    assert said(t("print-no-change"), language) in printed
    assert said(t("print-changed"), language) not in printed
    for panel in game.reference(game.rules_type()):
        assert said(panel.title, language) + said(game.rules[panel.rule].basis.label, language) in printed
        assert [cell for row in panel.rows for cell in row if said(cell, language) not in printed] == []


def test_a_screen_says_what_the_table_changed():
    game = find_game("imputrescibles")
    title = game.messages.term("Poursuite")
    game = replace(
        game, reference=lambda rules: [ReferenceTable(title, "check", (), [(rules.chase_lost_at,)])]
    )
    dropped, *kept = encode(game.rules_type())["weapons"]
    rules = game.house_rules({"chase_lost_at": 29, "weapons": [*kept, {"name": "*Tromblon*", "sides": 17}]})
    printed = text_of(gm_screen_pdf(game, rules, "fr"))
    assert said(t("print-changed")) + "29" in printed
    assert said(t("instead-of", now=29, before=6)) in printed
    assert said(t("row-removed", name=dropped["name"])) in printed
    assert "17" in printed.partition("*tromblon*")[2]
    assert said(kept[0]["name"]) not in printed
    assert said(t("print-no-change")) not in printed


@each_game
def test_a_row_added_to_any_catalogue_is_listed(game):
    longer = {
        key: [*rows, rows[0] | {"name": f"#{key}{'W' * 50}"}]
        for key, rows in encode(game.rules_type()).items()
        # There are always six levels of wealth.
        if isinstance(rows, list) and rows and key != "wealth_levels" and "name" in rows[0]
    }
    pdf = gm_screen_pdf(game, game.house_rules(longer), "fr")
    changes = text_of(pdf).partition(said(t("print-house-rules")))[2]
    assert "weapons" in longer
    assert [key for key in longer if f"#{key}" not in changes] == []
    assert words_in_the_margin(pdf) == []


def test_a_changed_table_whose_rows_have_no_name_is_listed():
    game = find_game("evolution1")
    levels = encode(game.rules_type())["episode_levels"]
    printed = text_of(gm_screen_pdf(game, game.house_rules({"episode_levels": levels[::-1]}), "fr"))
    changes = printed.partition(said(t("print-house-rules")))[2]
    assert said(game.messages("field-episode_levels")) in changes
