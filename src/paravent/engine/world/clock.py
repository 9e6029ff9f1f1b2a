"""Game time, counted in seconds."""

from paravent.engine.words import t
from paravent.language import Text

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
UNITS = {"weeks": WEEK, "days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}


def duration(seconds: int) -> tuple[Text, ...]:
    """Like `3 weeks, 2 days`."""
    parts: list[Text] = []
    for unit, length in UNITS.items():
        count, seconds = divmod(seconds, length)
        if count or (length == 1 and not parts):
            parts.append(t(f"duration-{unit}", count=count))
    return tuple(parts)


def moment(clock: int) -> Text:
    return t(
        "moment", day=str(clock // DAY + 1), time=f"{clock % DAY // HOUR:02}:{clock % HOUR // MINUTE:02}"
    )
