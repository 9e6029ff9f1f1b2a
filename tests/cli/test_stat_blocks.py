import tomllib

from tests.stat_blocks.test_books import ALTERNATIVE, V7


def test_blocks_become_files_that_a_forecast_takes(paravent, tmp_path):
    file, folder = tmp_path / "profils.txt", tmp_path / "bestiaire"
    file.write_bytes(f"{ALTERNATIVE}\r\n\r\n{V7}".encode("cp1252"))
    answer = paravent("sheet read simulacres --json --lang fr", file, "-o", folder).json
    assert answer["written"] == [str(folder / f"{x}.toml") for x in ("varan", "belier-des-cimes", "pendu")]
    assert any("Pendu" in each and "8+" in each for each in answer["warnings"])
    written = tomllib.loads((folder / "pendu.toml").read_text("utf-8"))
    assert (written["role"], written["sheet"]["supernatural"]) == ("foe", 11)
    assert (
        paravent(
            "forecast simulacres --fights 5 --workers 1 --side loup --side", folder / "pendu.toml"
        ).status
        == 0
    )

    (folder / "varan.toml").unlink()
    assert paravent("sheet read simulacres", file, "-o", folder).code == "files-exist"
    assert not (folder / "varan.toml").exists()


def test_a_text_with_no_block_writes_nothing(paravent, tmp_path):
    file = tmp_path / "menu.txt"
    file.write_text("Soupe 4, Pain 1")
    answer = paravent("sheet read imputrescibles --lang fr", file, "-o", tmp_path / "out")
    assert (answer.status, "Force 4" in answer.err, (tmp_path / "out").exists()) == (2, True, False)
    assert paravent("sheet read imputrescibles -o out").code == "missing-input"


def test_other_tools_formulas(paravent):
    answer = paravent("roll '/r 2#1d6 e' --dice 2,5 --json --lang en").json
    assert answer["rolls"] == [{"total": 2, "dice": [2]}, {"total": 5, "dice": [5]}]
    assert answer["warnings"][0].endswith("Did you mean 1d6!?")
    assert "2d20kh1" in paravent("odds 1d20 adv").out
