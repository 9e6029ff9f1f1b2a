from dataclasses import MISSING, fields, is_dataclass, replace
from itertools import count
from types import UnionType
from typing import Annotated, Union, get_args, get_origin, get_type_hints

import pytest

from paravent.engine.registry import all_games, find_game
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.summaries import Score, Stat
from paravent.language import LANGUAGES, Text
from paravent.printing import sheet_pdf
from paravent.printing.words import t
from tests.printing.reading import millimetres, pages_of, squeezed, text_of, words_in_the_margin

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
each_shape = pytest.mark.parametrize(
    ("game", "shape"),
    [pytest.param(x, shape, id=f"{x.id}-{shape.__name__}") for x in all_games() for shape in x.sheet_types],
)
MARKUP = ["#panic()", "*x*", "_y_", "$", "\"a\" 'b'", "] <c> @d", "\\u{41}", "// e", "`f`", "--- ~"]


def stuffed(shape, write, rows=1):
    """A `shape` with rows in its lists, `write()` for its texts and 1 for 0, or `None` if it has none."""
    if get_origin(shape) in (Annotated, Union, UnionType):
        return stuffed(get_args(shape)[0], write, rows)
    if get_origin(shape) is tuple:
        items = [stuffed(get_args(shape)[0], write) for _ in range(rows)]
        return None if None in items else items
    if not is_dataclass(shape):
        return write() if shape is str else None
    hints = get_type_hints(shape)
    parts = {each.name: stuffed(hints[each.name], write, rows) for each in fields(shape)}
    parts |= {each.name: 1 for each in fields(shape) if each.default == 0 and hints[each.name] is int}
    if any(parts[x.name] is None and x.default is x.default_factory is MISSING for x in fields(shape)):
        return None
    return {name: part for name, part in parts.items() if part is not None} or None


def print_stuffed(game, shape, pattern, rows=1):
    """The PDF of a sheet whose texts all differ, and those texts."""
    numbers, texts = count(1000), []

    def write():
        texts.append(pattern.replace("%", str(next(numbers))))
        return texts[-1]

    sheet = encode(shape()) | stuffed(shape, write, rows)
    return sheet_pdf(game, game.rules_type(), game.character("a", sheet), write(), "fr"), texts


def missing(pdf, texts):
    printed = text_of(pdf)
    return [each for each in texts if squeezed(each) not in printed]


@each_shape
def test_every_text_of_a_sheet_is_printed_as_it_was_typed(game, shape):
    # A slash would part a skill from its speciality, and brackets from its subject.
    pdf, texts = print_stuffed(game, shape, "#panic *x* $ \"a\" 'b' ] <c> @d \\ `f` --- %")
    assert len(texts) > 1
    assert missing(pdf, texts) == []


@each_shape
def test_the_widest_names_stay_on_the_page(game, shape):
    pdf, texts = print_stuffed(game, shape, "W" * 76 + "%")
    assert words_in_the_margin(pdf) == []
    assert missing(pdf, [each[-4:] for each in texts]) == []


@each_game
def test_a_long_sheet_flows_on_and_loses_nothing(game):
    pdf, texts = print_stuffed(game, game.sheet_types[0], "Objet%", rows=200)
    assert len(pages_of(pdf)) > 1
    assert missing(pdf, texts) == []


def test_a_name_is_never_markup():
    game = find_game("imputrescibles")
    pdf = sheet_pdf(game, game.rules_type(), game.character("a", {}), "🐉 " + " ".join(MARKUP), "fr")
    assert missing(pdf, MARKUP) == []


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_blank_and_ready_made_sheets_are_one_credited_a4_page(game, language):
    foot = [Text(f"{game.title.id}.credit").render(language), t("print-unofficial").render(language)]
    models = [*game.party.values(), *{x["sheet"].get("kind"): x for x in game.foes.values()}.values()]
    for model in (None, *models):
        character = model and game.character("a", model["sheet"])
        pdf = sheet_pdf(game, game.rules_type(), character, model["name"] if model else "", language)
        assert list(map(millimetres, pages_of(pdf))) == [(210, 297)], model
        assert missing(pdf, foot) == []


def test_a_body_prints_without_zones_where_the_table_has_none():
    game = find_game("simulacres")
    zone = squeezed(game.messages("field-left_arm").render("fr"))
    for localised in (True, False):
        pdf = sheet_pdf(game, game.house_rules({"localised": localised}), None, "", "fr")
        assert (zone in text_of(pdf)) is localised


def test_a_game_with_no_template_prints_its_scores_and_stat_block(tmp_path):
    model = find_game("imputrescibles")
    term = model.messages.term
    game = replace(
        model,
        folder=tmp_path,
        scores=lambda rules, sheet: [Score("luck", term("Baraka"), 731)],
        stat_block=lambda fighter: [Stat(term("Morsure"), "9d17")],
    )
    filled = sheet_pdf(game, game.rules_type(), game.character("a", {}), "Zoé", "fr")
    assert missing(filled, ["Zoé", "Baraka 731", "Morsure 9d17"]) == []
    blank = sheet_pdf(game, game.rules_type(), None, "", "fr")
    assert missing(blank, ["Baraka", "731", "Morsure", "9d17"]) == ["731", "9d17"]


def test_a_sign_that_typst_has_no_font_for_prints_with_one_of_the_machine():
    """DejaVu Sans has this one."""
    game = find_game("virrouge")
    pdf = sheet_pdf(game, game.rules_type(), game.character("a", {}), "Zoé 😀", "fr")
    assert "zoé😀" in text_of(pdf)
    assert b"DejaVuSans" in pdf.replace(b"DejaVuSansMono", b"") or b"Emoji" in pdf
