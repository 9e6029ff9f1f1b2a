"""From a file as a camera or a drawing program saves it, to upright copies that tell nothing else."""

import io
import threading
from dataclasses import dataclass
from hashlib import sha256
from typing import IO, Literal

from PIL import ExifTags, Image, ImageOps

from paravent.language import InvalidInputError
from paravent.table.errors import TooLargeError
from paravent.table.words import t

Size = Literal["full", "phone", "face"]

LARGEST_IMAGE, MOST_PIXELS = 40_000_000, 64_000_000
LONGEST_SIDES: dict[Size, int] = {"full": 4096, "phone": 1280, "face": 256}
_BAND, _ORIENTATION = 256, ExifTags.Base.Orientation
_LARGEST_COPY = 12_000_000
_READ = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
SUFFIXES = {"image/jpeg": ".jpg", "image/png": ".png", "image/webp": ".webp"}

# The largest image takes a few hundred megabytes.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Picture:
    copies: dict[Size, bytes]
    width: int
    height: int
    original: str
    """The digest of the file that it was made from."""

    @property
    def digest(self) -> str:
        return sha256(self.copies["full"]).hexdigest()


def media_type(copy: bytes) -> str:
    return {b"\xff": "image/jpeg", b"\x89": "image/png"}.get(copy[:1], "image/webp")


def check_image_size(size: int) -> None:
    if size > LARGEST_IMAGE:
        raise TooLargeError(t("image-too-large", megabytes=LARGEST_IMAGE // 1_000_000))


def developed(file: bytes, is_a_copy: bool = False) -> Picture:
    """Slow, so never on the event loop. A file that `is_a_copy` made here is checked, and kept as it is."""
    check_image_size(len(file))
    with _one_at_a_time:
        image, is_a_photo = _upright(io.BytesIO(file))
        full = file if is_a_copy else _saved(image, "JPEG" if is_a_photo else "PNG", quality=90)
        if len(full) > _LARGEST_COPY:
            full = _saved(image, "WEBP", quality=85)
        width, height = image.size
        image.thumbnail((LONGEST_SIDES["phone"],) * 2)
        # A face is more often in the upper part.
        face = ImageOps.fit(image, (LONGEST_SIDES["face"],) * 2, centering=(0.5, 0.3))
        small = "WEBP" if image.mode == "RGBA" else "JPEG"
        copies: dict[Size, bytes] = {"full": full, "phone": _saved(image, small), "face": _saved(face, small)}
    return Picture(copies, width, height, sha256(file).hexdigest())


def _upright(file: IO[bytes]) -> tuple[Image.Image, bool]:
    longest = LONGEST_SIDES["full"]
    too_many = TooLargeError(t("too-many-pixels", millions=MOST_PIXELS // 1_000_000))
    try:
        with Image.open(file, formats=_READ) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_many
            scale = min(longest / max(opened.size), 1)
            opened.draft("RGB", (max(int(opened.width * scale), 1), max(int(opened.height * scale), 1)))
            mode = "RGBA" if opened.has_transparency_data else "RGB"
            image = _shrunk(opened, mode, min(longest / max(opened.size), 1))
            image.getexif()[_ORIENTATION] = opened.getexif().get(_ORIENTATION, 1)
            ImageOps.exif_transpose(image, in_place=True)
            image.info.clear()
            return image, opened.format in ("JPEG", "MPO", "AVIF") and mode == "RGB"
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InvalidInputError(t("not-an-image")) from None


def _shrunk(source: Image.Image, mode: str, scale: float) -> Image.Image:
    """A band at a time, since converting or resizing the whole would hold it in memory three times over."""
    width, height = (max(round(side * scale), 1) for side in source.size)
    shrunk, rows = Image.new(mode, (width, height)), source.height / height
    for top in range(0, height, _BAND):
        bottom = min(top + _BAND, height)
        # The filter looks a few rows past the band.
        first, last = (
            max(int(top * rows) - _BAND // 8, 0),
            min(int(bottom * rows) + _BAND // 8, source.height),
        )
        band = _in_eight_bits(source.crop((0, first, source.width, last))).convert(mode)
        box = (0, top * rows - first, source.width, min(bottom * rows, source.height) - first)
        shrunk.paste(band.resize((width, bottom - top), box=box), (0, top))
    return shrunk


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would turn all but the darkest greys of a 16-bit scan to white."""
    return image.point(lambda grey: grey / 256) if image.mode.startswith("I") else image


def _saved(image: Image.Image, format: str, quality: int = 82) -> bytes:
    file = io.BytesIO()
    image.save(file, format, quality=quality, compress_level=3, method=2)
    return file.getvalue()
