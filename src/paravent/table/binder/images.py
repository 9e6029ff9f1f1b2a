"""One table's images in the database. Their bytes are in `ImageFiles`."""

import sqlite3
from dataclasses import astuple, dataclass, fields, replace
from itertools import count
from posixpath import splitext

from paravent.language import fold
from paravent.table.binder.markup import BY_ADDRESS, key_of
from paravent.table.binder.pictures import SUFFIXES, Picture, media_type
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.seats import GM
from paravent.table.storage.image_files import ImageFiles
from paravent.table.tokens import new_id
from paravent.table.words import t

MOST_IMAGES, MOST_OF_A_PLAYER, MOST_BYTES = 5000, 30, 1_000_000_000


@dataclass(frozen=True, slots=True)
class Image:
    id: str
    path: str
    """What pages call it. A player's has none."""
    seat: str
    digest: str
    original: str
    width: int
    height: int
    bytes: int

    @classmethod
    def of(cls, picture: Picture, path: str, seat: str = GM) -> "Image":
        size = len(picture.copies["full"])
        return cls(
            new_id(), path, seat, picture.digest, picture.original, picture.width, picture.height, size
        )


_COLUMNS = ", ".join(each.name for each in fields(Image))


class Images:
    def __init__(self, connection: sqlite3.Connection, table_id: str, files: ImageFiles) -> None:
        self._connection, self._table, self.files = connection, table_id, files

    def _where(self, condition: str, *parameters: object) -> list[Image]:
        query = f"SELECT {_COLUMNS} FROM images WHERE table_id = ? AND {condition} ORDER BY rowid"
        return [Image(*row) for row in self._connection.execute(query, (self._table, *parameters))]

    def all(self) -> list[Image]:
        return self._where("TRUE")

    def listed(self) -> list[Image]:
        """Those that pages can name."""
        return self._where("path != ''")

    def get(self, id: str) -> Image:
        for image in self._where("id = ?", id):
            return image
        raise NotFoundError(t("no-such-image"))

    def named(self, target: str, folder: str = "") -> Image | None:
        """Among namesakes: the one at that path, from `folder` or from anywhere, and else the oldest."""
        if target.startswith(BY_ADDRESS):
            return next(iter(self._where("id = ? AND path != ''", key_of(target))), None)
        wanted = fold(target).lstrip("./")
        namesakes = self._where("key = ? AND path != ''", key_of(target))

        def nearness(image: Image) -> tuple[bool, bool]:
            path = fold(image.path)
            return path == fold(f"{folder}/{wanted}").lstrip("/"), f"/{path}".endswith(f"/{wanted}")

        return max(namesakes, key=nearness, default=None)

    def add(self, picture: Picture, name: str, seat: str) -> Image:
        """Within a transaction, once its files are kept. The same file twice is one image."""
        for known in self._where("seat = ? AND ? IN (digest, original)", seat, picture.original):
            return known
        self.require_room_for(seat)
        stem, suffix = splitext(name)[0].strip() or "image", SUFFIXES[media_type(picture.copies["full"])]
        names = (f"{stem}{f' {number}' * (number > 1)}{suffix}" for number in count(1))
        image = Image.of(picture, next(x for x in names if not self.named(x)) if seat == GM else "", seat)
        self.write(image)
        self.require_room()
        return image

    def put(self, image: Image) -> None:
        """One that is at that path already keeps its id, and so stays shown."""
        for known in self._where("key = ? AND path = ?", key_of(image.path), image.path):
            image = replace(image, id=known.id)
        self.write(image)

    def write(self, image: Image) -> None:
        marks = ", ".join("?" * len(fields(Image)))
        query = f"INSERT OR REPLACE INTO images (table_id, key, {_COLUMNS}) VALUES (?, ?, {marks})"
        self._connection.execute(query, (self._table, key_of(image.path), *astuple(image)))

    def remove(self, id: str) -> None:
        self._connection.execute("DELETE FROM images WHERE table_id = ? AND id = ?", (self._table, id))

    def require_room_for(self, seat: str) -> None:
        if seat != GM and len(self._where("seat = ?", seat)) >= MOST_OF_A_PLAYER:
            raise ConflictError(t("too-many-portraits", most=MOST_OF_A_PLAYER))

    def require_room(self) -> None:
        query = "SELECT count(*), total(bytes) FROM images WHERE table_id = ?"
        number, size = self._connection.execute(query, (self._table,)).fetchone()
        if number > MOST_IMAGES or size > MOST_BYTES:
            raise ConflictError(t("too-many-images", most=MOST_IMAGES, megabytes=MOST_BYTES // 1_000_000))
