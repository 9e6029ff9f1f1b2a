"""`./run bundle`: builds the Windows installer."""

from pathlib import Path

from tools.bundle import program
from tools.bundle.licences import write_licences
from tools.bundle.pictures import draw_pictures
from tools.bundle.rules import add_compiled_rules
from tools.bundle.workshop import INSTALLER, PROGRAM, SOURCES, VERSION, fetch_pythons, run

MOST_MEGABYTES = 100


def pack(pictures: Path, licences: Path) -> None:
    INSTALLER.parent.mkdir(exist_ok=True)
    given = {
        "VERSION": VERSION,
        "PROGRAM": PROGRAM,
        "PICTURES": pictures,
        "LICENCES": licences,
        "OUTPUT": INSTALLER,
    }
    definitions = (f"-D{name}={value}" for name, value in given.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, SOURCES / "installer.nsi")


def main() -> None:
    print("Fetching Python and the dependencies…", flush=True)
    # So that a failure leaves no older installer to be taken for the new one.
    INSTALLER.unlink(missing_ok=True)
    fetch_pythons()
    pictures = draw_pictures()
    program.add_python()
    program.add_packages()
    program.add_launcher(pictures)
    program.add_libraries()
    program.add_bytecode()
    print("Compiling the rules, and comparing both forms under Wine…", flush=True)
    why_plain = add_compiled_rules()
    # Again, for those that the compiled rules may import.
    program.add_libraries()
    # Last, since the comparison sets Python's variables.
    program.isolate()
    print("Packing…", flush=True)
    pack(pictures, write_licences())
    megabytes = INSTALLER.stat().st_size / 1e6
    if megabytes >= MOST_MEGABYTES:
        raise SystemExit(f"The installer weighs {megabytes:.0f} MB, and must stay under {MOST_MEGABYTES}.")
    form = f"plain Python, since {why_plain}" if why_plain else "the compiled rules"
    print(f"{INSTALLER}: {megabytes:.0f} MB, with {form}.")


main()
