import pytest

from paravent.scenario import play_file


@pytest.fixture
def play(tmp_path):
    def run(content):
        file = tmp_path / "scenario.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return play_file(file)

    return run
