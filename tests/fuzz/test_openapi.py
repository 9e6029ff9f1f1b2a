"""Schemathesis draws requests from our own description, and holds the answers against it.

It only draws and judges: the requests go through our in-process client, so nothing leaves this process.
"""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api.client import command
from tests.api.permissions import ROUTES
from tests.api.scene import Scene

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
OPERATIONS = [x for x in ROUTES if " /api/" in x and not x.endswith(("/socket", "/openapi.json"))]
for media_type in ("application/gzip", "application/zip", "application/toml"):
    schemathesis.serializer.alias(media_type, "application/octet-stream")


@pytest.fixture(scope="module")
def schema(http):
    return schemathesis.openapi.from_dict(http.get("/api/v1/openapi.json").json())


def with_real_ids(body, scene):
    """Random ids would all stop at a 404."""
    real = {
        "id": command("")["id"],
        "character": scene.character_id,
        "characters": [scene.character_id],
        "action": "check",
        "game": scene.game_id,
        **{name: scene[name] for name in ("invite", "entry", "prompt", "pending")},
    }
    return {name: real.get(name, value) for name, value in body.items()}


@pytest.mark.parametrize("mode", GenerationMode, ids=lambda mode: mode.value)
@pytest.mark.parametrize("route", OPERATIONS)
def test_every_answer_is_as_described(http, schema, route, mode):
    (method, path), scene = route.split(), Scene(http)
    operation = schema[path][method]
    ids = {each.name: scene[each.name] for each in operation.path_parameters}
    if mode is GenerationMode.NEGATIVE and not (ROUTES[route][1] or operation.query):
        # There is nothing to get wrong but the ids.
        mode, ids = GenerationMode.POSITIVE, None
    cases = operation.as_strategy(mode, path_parameters=ids, headers={})
    examples = 80 if path.endswith("/commands") else 10

    @settings(max_examples=examples, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(cases, st.sampled_from([scene.gm, scene.gm, scene.player]), st.sampled_from([True, True, False]))
    def answers_as_described(case, caller, is_real):
        if is_real and isinstance(case.body, dict):
            case.body = with_real_ids(case.body, scene)
        drawn = case.as_transport_kwargs(base_url=str(http.base_url))
        sent = {"params": drawn["params"], "json": drawn.get("json"), "content": drawn.get("data")}
        headers = {"content-type": case.media_type or "", **caller.headers}
        case.validate_response(http.request(method, drawn["url"], headers=headers, **sent), checks=CHECKS)

    answers_as_described()
