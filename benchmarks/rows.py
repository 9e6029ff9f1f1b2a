"""One line of the table."""

from dataclasses import dataclass

HEADER = "| work | Paravent | peer | ratio | target | holds |\n|---|--:|--:|--:|---|---|"


@dataclass(frozen=True)
class Row:
    work: str
    ours: str = ""
    peer: str = ""
    ratio: float | None = None
    target: str = ""
    holds: bool | None = None

    def __str__(self) -> str:
        ratio = "" if self.ratio is None else f"{self.ratio:.1f}x"
        verdict = {True: "yes", False: "**no**", None: ""}[self.holds]
        return f"| {' | '.join((self.work, self.ours, self.peer, ratio, self.target, verdict))} |"


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def faster(work: str, ours: float, peer: float, at_least: float) -> Row:
    return Row(work, duration(ours), duration(peer), peer / ours, f"{at_least}x", peer / ours >= at_least)


def within(work: str, seconds: float, limit: float, peer: float | None = None) -> Row:
    beside = (duration(peer), peer / seconds) if peer else ("", None)
    return Row(work, duration(seconds), *beside, f"under {limit} s", seconds < limit)
