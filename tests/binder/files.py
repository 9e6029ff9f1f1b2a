"""Images and vaults, as cameras and notes apps make them."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

ORIENTATION, DESCRIPTION, GPS = 0x0112, 0x010E, 0x8825


def image(colour="red", size=(40, 20), format="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, format, **options)
    return file.getvalue()


def photo(size=(400, 200)):
    """Taken with the phone on its side, at a known address. Its left half is red, which belongs on top."""
    taken, tags, file = Image.new("RGB", size, "blue"), Image.Exif(), io.BytesIO()
    taken.paste("red", (0, 0, size[0] // 2, size[1]))
    tags[ORIENTATION], tags[DESCRIPTION] = 6, "Chez Zoe"
    tags.get_ifd(GPS)[1] = "N"
    taken.save(file, "JPEG", exif=tags, comment="Chez Zoe")
    return file.getvalue()


def zipped(files):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return file.getvalue()


def unzipped(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def post(caller, path, content, **params):
    return caller.http.post(caller.url(path), content=content, headers=caller.headers, params=params)


def upload(caller, content, name=""):
    answer = post(caller, "images", content, name=name)
    assert answer.status_code == 200, answer.text
    return answer.json()["id"]
