"""The example files, spoiled, through the import dialog, which reads them and draws what it found."""

from base64 import b64encode
from pathlib import Path

import pytest

from paravent.engine.registry import all_games
from tests.api.client import open_table
from tests.fuzz.mutations import spoiled_text

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("pattern", ["*.toml", "table/*.toml", "table/*.csv"])
@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_spoiled_file_is_read_or_its_problems_are_told(http, random, game, pattern):
    gm, files = open_table(http, game), sorted((EXAMPLES / game).glob(pattern))
    for _ in range(40):
        file = random.choice(files)
        text = spoiled_text(random, file.read_text(encoding="utf-8"))
        data = text.encode(random.choice(["utf-8"] * 6 + ["utf-16", "cp1252"]), errors="replace")
        draft = {"dialog": "import", "filename": file.name, "content": b64encode(data).decode()}
        response = http.post(f"/tables/{gm.table}/dialog", json=draft, headers=gm.headers)
        assert response.status_code == 200, text
