import asyncio

import pytest
from fastapi.testclient import TestClient

from paravent.language import LANGUAGES
from paravent.table.club import Club
from paravent.table.storage.database import connect
from paravent.web.app import create_app
from paravent.web.http.network import Network
from paravent.web.lab.address import Lab, Series
from paravent.web.lab.examples import examples
from paravent.web.lab.worker import MOST_WAITING, BusyError


@pytest.fixture(scope="module")
def http():
    app = create_app(Club(connect(None), "key"), Network(0, serve_on=print, find_addresses=list))
    with TestClient(app, base_url="http://localhost") as client:
        yield client
    app.state.lab.close()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_is_drawn_and_exported_with_no_token(http, language):
    headers = {"accept-language": language}
    for _, example in examples():
        assert http.get(f"/odds?{example.query}", headers=headers).text.count("<polyline") == len(
            example.series
        )
        assert "csv" in http.get(f"/odds.csv?{example.query}", headers=headers).headers["content-type"]


@pytest.mark.parametrize(
    "query",
    [
        "a.formula=",
        "a.label=x",
        "a.game=chess&measure=zz&focus=q",
        "a.game=virrouge",
        "a.game=virrouge&a.score=95&measure=total&rows=zz",
        "a.game=virrouge&a.score=5&a.option.tie_succeeds=zz&a.insist=zz&b.game=virrouge",
        "a.game=simulacres&a.value=50&a.modifier=30",
        "a.formula=d6&b.formula=1000000*1000000",
        "a.formula=d6<9&do=remove a",
    ],
)
def test_an_odd_address_still_gives_the_form_and_a_file(http, query):
    assert 'id="series-a"' in http.get(f"/odds?{query}").text
    assert http.get(f"/odds.csv?{query}").status_code == 200


def test_a_label_stays_text(http):
    query = {"a.game": "virrouge", "a.score": "5", "a.label": '"><i>x', "b.formula": "d6[<i>]"}
    page = http.get("/odds", params=query).text
    assert "<i>" not in page
    assert "&lt;i&gt;x" in page


def test_the_queue_has_an_end_and_empties(http):
    worker, lab = http.app.state.lab, Lab.of(Series(formula="d2"))

    async def crowd(size):
        return await asyncio.gather(*(worker.report(lab) for _ in range(size)), return_exceptions=True)

    for extra in (2, 0):
        answers = http.portal.call(crowd, MOST_WAITING + extra)
        assert sum(isinstance(answer, BusyError) for answer in answers) == extra


def test_a_formula_of_another_tool_is_drawn_with_its_warnings(http):
    page = http.get("/odds", params={"a.formula": "/r 6#1d20 adv"}, headers={"accept-language": "en"}).text
    assert ("<polyline" in page, "2d20kh1" in page, "each of the 6 rolls" in page) == (True, True, True)
