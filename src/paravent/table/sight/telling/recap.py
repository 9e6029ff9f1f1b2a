"""An evening as a story: what was said and shown, who fell, and what was gained."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from paravent.engine.play.lines import NoteLine
from paravent.language import Text, Who
from paravent.language.catalogue import exists
from paravent.table.binder.pages import LONGEST_PAGE, RECAP, Page
from paravent.table.errors import NotFoundError
from paravent.table.naming import stem
from paravent.table.records import Entry, Standing
from paravent.table.seats import EVERYONE, GM, Seat
from paravent.table.sight import Sight
from paravent.table.sight.lines import lines_for
from paravent.table.sight.reader import Reader
from paravent.table.sight.story import LONGEST_BREAK, Evening
from paravent.table.sight.telling.views import PageView
from paravent.table.tokens import digest
from paravent.table.words import t


@dataclass(frozen=True)
class Beat:
    kind: Literal["line", "secret", "page", "image", "fall", "gain"]
    text: str
    id: str = ""
    """Of the page or the image, or the name of who fell or gained."""
    of_a_hero: bool = False
    of_each: str = ""
    """A gain as it reads when several have it."""


def beats(sight: Sight, evening: Evening, with_pins: bool = False) -> list[Beat]:
    """What the whole table saw and still stands and, `with_pins`, the lines that the GM kept."""
    public = replace(sight, seat=Seat(EVERYONE, ""))
    if with_pins:
        sight.require_gm()
    seen = sight.table.log.page(EVERYONE, evening.seqs.start - 1, len(evening.seqs))
    pins = _pins(sight, evening) if with_pins else []
    in_force = [each.entry for each in seen if each.standing is Standing.IN_FORCE]
    order = sight.table.log.numbers([each.id for each in (*in_force, *pins)])
    told: dict[object, Beat] = {}
    for entry in sorted((*in_force, *pins), key=lambda each: order[each.id]):
        for key, beat in _beats_of(public, entry):
            told[key] = beat
    return _crowds_together(sight, _gains_together(sight, list(told.values())))


def _gains_together(sight: Sight, told: list[Beat]) -> list[Beat]:
    """Whoever has the same gain twice is in two lines."""
    times: Counter[tuple[str, str]] = Counter()
    alike: dict[object, list[Beat]] = {}
    for index, beat in enumerate(told):
        times[beat.id, beat.of_each] += 1
        key = (beat.of_each, times[beat.id, beat.of_each]) if beat.of_each else index
        alike.setdefault(key, []).append(beat)

    def shared(beats: list[Beat]) -> Beat:
        names = tuple(each.id for each in beats)
        return Beat("gain", sight.say(t("recap-shared-gain", who=names, gain=beats[0].of_each)))

    return [shared(beats) if beats[1:] else beats[0] for beats in alike.values()]


def _gain(reader: Reader, note: NoteLine) -> Beat:
    """A message's `shared` attribute leaves out what differs between those who gain alike."""
    who, told = note.text.values.get("who"), reader.say(note.text)
    if not isinstance(who, Who):
        return Beat("gain", told)
    of_each = reader.veil(Text(note.text.id, {**note.text.values, "who": t("recap-each")}))
    shared = replace(of_each, id=f"{of_each.id}.shared")
    words = shared if of_each.id == note.text.id and exists(shared, reader.language) else of_each
    return Beat("gain", told, reader.name(who.id), of_each=words.render(reader.language))


def _crowds_together(sight: Sight, told: list[Beat]) -> list[Beat]:
    fallen: dict[tuple[str, str], list[str]] = {}
    for beat in sorted((each for each in told if each.kind == "fall"), key=lambda each: not each.of_a_hero):
        fallen.setdefault((stem(beat.id), beat.text), []).append(beat.id)
    lines = (
        t(
            "recap-falls",
            who=t("crowd-of", name=kind, count=len(names)) if names[1:] else names[0],
            state=state,
        )
        for (kind, state), names in fallen.items()
    )
    return [
        *(beat for beat in told if beat.kind != "fall"),
        *(Beat("fall", sight.say(line)) for line in lines),
    ]


def _pins(sight: Sight, evening: Evening) -> list[Entry]:
    """One that was written just before an evening's first public moment belongs to it."""

    def from_before(began: str) -> datetime:
        return datetime.fromisoformat(began) - LONGEST_BREAK / 2

    start, end = from_before(evening.began), evening.next_began and from_before(evening.next_began)
    dated = ((datetime.fromisoformat(each.at), each) for each in sight.table.log.of_type("pin_line"))
    return [each for at, each in dated if start <= at and (not end or at < end)]


def _beats_of(public: Sight, entry: Entry) -> Iterator[tuple[object, Beat]]:
    """Each under a key, so that what comes again is told once."""
    reader = public.of(entry)
    if entry.type == "pin_line" or (entry.type == "say" and entry.seat == GM):
        yield (
            entry.id,
            Beat("secret" if entry.title.name == "title-pin-secret" else "line", entry.label or ""),
        )
    elif entry.page:
        with suppress(NotFoundError):
            yield entry.page, Beat("page", public.binder.page(entry.page).title, entry.page)
    elif entry.image and public.binder.picture(entry.image):
        yield entry.image, Beat("image", "", entry.image)
    elif entry.type == "reward" or (entry.movements and not entry.rolls):
        for number, line in enumerate(lines_for(reader, entry)):
            if line.kind == "note":
                yield (entry.id, number), _gain(reader, line)
    for change in lines_for(reader, entry):
        if change.kind == "health" and change.falls:
            profile = public.table.state.profiles.get(change.who)
            of_a_hero = profile is not None and profile.role == "player"
            yield (
                ("fall", change.who),
                Beat("fall", reader.say(change.after), reader.name(change.who), of_a_hero),
            )


def written_recap(sight: Sight, evening: Evening) -> PageView | None:
    """The page that tells that evening, if this seat has it."""
    for heading in sight.table.binder.pages.from_sources(f"{RECAP}{evening.began}"):
        with suppress(NotFoundError):
            return sight.binder.page(heading.id)
    return None


def drafted(sight: Sight, evening: Evening, title: str, folder: str) -> PageView:
    """A page for the GM to rewrite. One that has been rewritten, or shared, stays as it is."""
    binder, text = sight.gm.binder, _draft(sight, evening)[:LONGEST_PAGE]
    written = written_recap(sight, evening)
    if written is None:
        page = replace(Page.new(title, text, folder, source=f"{RECAP}{evening.began}"), imported=digest(text))
        return sight.binder.view_of(binder.add_page(page))
    page = binder.pages.get(written.id)
    if digest(page.text) == page.imported and sight.binder.holders("page", page.id) == []:
        with binder.changing():
            page = binder.pages.revise(page, replace(page, text=text, imported=digest(text)))
    return sight.binder.view_of(page)


def _draft(sight: Sight, evening: Evening) -> str:
    told, images = beats(sight, evening, with_pins=True), sight.table.binder.images
    blocks = []
    for beat in told:
        if beat.kind in ("line", "secret"):
            blocks.append(
                beat.text if beat.kind == "line" else re.sub("(?m)^", "> ", f"[!secret]\n{beat.text}")
            )
        elif beat.kind == "page":
            blocks.append(sight.say(t("recap-handed-out", link=f"[[{beat.text}]]")))
        elif beat.kind == "image" and (path := images.get(beat.id).path):
            blocks.append(f"![[{path}]]")
    for kind in ("fall", "gain"):
        if lines := [f"- {_escaped(each.text)}" for each in told if each.kind == kind]:
            blocks += [f"## {sight.say(t(f'recap-{kind}s-heading'))}", "\n".join(lines)]
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    """Players choose their names, which must not become links to the GM's images."""
    return re.sub(r"([\\`*_\[\]<])", r"\\\1", text).replace("%%", "% %")


def words_for_a_recap(sight: Sight, entry_id: str) -> tuple[str, bool]:
    """For the GM: a card as the whole table read it or, if it did not, as a secret."""
    sight.require_gm()
    is_secret = sight.table.log.find(EVERYONE, entry_id) is None
    card = (sight if is_secret else replace(sight, seat=Seat(EVERYONE, ""))).find_card(entry_id)
    notes = [x.text for x in card.gist or card.lines if x.kind == "note" and x.message != "health-changed"]
    return _escaped(" ".join(notes) or " · ".join(filter(None, (card.title, card.label)))), is_secret


def is_a_new_evening(sight: Sight) -> bool:
    """Whether nothing public has happened since a long break."""
    last = sight.table.log.page(EVERYONE, max(sight.table.log.length(EVERYONE) - 1, 0))
    return bool(last) and datetime.now(UTC) - datetime.fromisoformat(last[0].entry.at) > LONGEST_BREAK
