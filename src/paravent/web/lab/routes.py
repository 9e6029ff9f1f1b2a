"""The lab's page, and its figures as a file."""

from functools import partial
from urllib.parse import urlencode

from babel.numbers import format_percent
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paravent.engine import Flag
from paravent.language import Language, write
from paravent.table.differences.labels import field_label
from paravent.web.http.access import language_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.visits import Visit, rules_for, visit_of
from paravent.web.lab.address import OPTION, Lab, studied_games
from paravent.web.lab.choices import option_value
from paravent.web.lab.examples import dilemma, examples
from paravent.web.lab.plots import Plot
from paravent.web.lab.report import MEASURES
from paravent.web.lab.spreadsheet import spreadsheet
from paravent.web.lab.words import t
from paravent.web.rendering import page, speaker

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)
_FINEST = 0.001


def _lab(request: Request, visit: Visit | None) -> Lab:
    if (lab := Lab.read(request.query_params)).series:
        return lab
    if visit and visit.game.bare_checks.study:
        return dilemma(visit.game, rules_for(visit.game, visit))
    return examples()[0][1]


def _address(lab: Lab, visit: Visit | None) -> str:
    return f"/odds?{lab.query}" + (f"&{urlencode(visit.address)}" if visit else "")


def _tenths(chance: float, language: Language) -> str:
    """Never rounds a doubt into a certainty."""
    shown = min(max(chance, _FINEST), 1 - _FINEST) if 0 < chance < 1 else chance
    bound = "<\u00a0" if shown > chance else ">\u00a0" if shown < chance else ""
    return bound + format_percent(round(shown, 3), locale=language, decimal_quantization=False)


@router.get("/odds")
async def odds_lab(request: Request, do: str | None = None) -> Response:
    visit, language = visit_of(request), language_of(request)
    lab, house_rules = _lab(request, visit), partial(rules_for, visit=visit)
    if do is not None:
        return RedirectResponse(_address(lab.after(do, house_rules), visit), 303)
    report = await request.app.state.lab.report(lab)
    return page(
        request,
        "lab/page.html",
        lab=lab,
        report=report,
        plot=Plot(report),
        games=studied_games(),
        examples=[(name, _address(each, visit)) for name, each in examples(house_rules)],
        visit=visit,
        measures=MEASURES,
        w=speaker(t, partial(write, language=language)),
        tenths=partial(_tenths, language=language),
        is_flag=lambda field: isinstance(field, Flag),
        option_prefix=OPTION,
        option_name=field_label,
        option_value=option_value,
    )


@router.get("/odds.csv")
async def figures(request: Request) -> Response:
    report = await request.app.state.lab.report(_lab(request, visit_of(request)), in_full=True)
    headers = {"content-disposition": 'attachment; filename="paravent.csv"'}
    return Response(spreadsheet(report, language_of(request)), media_type="text/csv", headers=headers)
