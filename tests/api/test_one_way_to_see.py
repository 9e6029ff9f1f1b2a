"""The server reads a table through `Sight`. import-linter holds the imports, and this the attributes."""

import ast
import re
from pathlib import Path

import pytest

import paravent
from paravent.table.errors import ForbiddenError, NotFoundError
from paravent.table.sight import Sight
from paravent.table.sight.convalescence import prognoses
from tests.table.evening import Evening

SOURCE = Path(paravent.__file__).parent
# What a `Table` keeps for every seat at once, and the other things that have an attribute of that name.
NAMESAKES = {
    "state": {"app", "_app", "scope['app']", "request", "connection"},
    "pending": {"overview"},
    "log": set(),
}


def ways_round(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr in NAMESAKES:
            owner = ast.unparse(node.value).removesuffix("()").rpartition(".")[2]
            if owner not in NAMESAKES[node.attr]:
                yield ast.unparse(node)


def test_no_module_of_the_server_goes_round_sight():
    modules = list((SOURCE / "web").rglob("*.py"))
    assert modules
    assert [(x.name, way) for x in modules for way in ways_round(x.read_text(encoding="utf-8"))] == []


def test_no_template_goes_round_sight():
    # A template's own `table` is the seat's overview, so only a sight leads to the table itself.
    way_round = re.compile(r"sight\.table\.(?!id\b|name\b)\w+")
    templates = [x for x in SOURCE.glob("**/templates/**/*") if x.is_file()]
    assert templates
    assert [
        (x.name, way) for x in templates for way in way_round.findall(x.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("read", "refusal"),
    [
        (lambda sight, foe: sight.gm.bestiary, ForbiddenError),
        (lambda sight, foe: prognoses(sight, 60, True), ForbiddenError),
        (Sight.own_profile, NotFoundError),
        (Sight.has_advanced, NotFoundError),
    ],
)
def test_what_the_gm_reads_is_refused_to_a_player(read, refusal):
    evening = Evening("imputrescibles")
    zoe, foe = evening.join("Zoé", evening.id_of("John")), evening.id_of("Flic")
    read(evening.gm.sight(), foe)
    with pytest.raises(refusal):
        read(zoe.sight(), foe)
