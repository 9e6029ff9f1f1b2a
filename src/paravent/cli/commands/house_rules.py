"""`paravent house-rules check`."""

from paravent.cli.input.disk import Disk, naming
from paravent.cli.input.parsing import Output
from paravent.cli.input.values import read_action
from paravent.cli.output.verdicts import tell_verdict
from paravent.files.defaults import differences
from paravent.files.house_rules import doubts_in, read_rules
from paravent.language.files import BadFileError


def house_rules(action: str | None = None, file: str = "", /, *, terminal: Output) -> int:
    read_action(action, "check")
    document = Disk().document(file)
    try:
        with naming(file):
            rules = read_rules(document)
        changes, problems = differences(rules, document.game.rules_type()), doubts_in(document.game, rules)
    except BadFileError as error:
        changes, problems = {}, list(error.problems)
    return tell_verdict(terminal, document.game, file, problems, changes=changes)
