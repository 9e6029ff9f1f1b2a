"""Images: what is kept of a file, and who may see it."""

import io
import struct
import zlib

import pytest
from PIL import Image

from paravent.table.binder import pictures
from tests.api.client import command, refusal
from tests.binder.files import image, photo, post, upload


def fetched(caller, id, **params):
    answer = caller.call("GET", f"images/{id}", params=params)
    assert answer.status_code == 200
    return answer.content, Image.open(io.BytesIO(answer.content))


@pytest.mark.parametrize(
    ("size", "sides"), [("full", (1000, 2000)), ("phone", (640, 1280)), ("face", (256, 256))]
)
def test_a_photo_comes_back_upright_and_tells_nothing_of_where_it_was_taken(gm, size, sides):
    content, seen = fetched(gm, upload(gm, photo((2000, 1000))), size=size)
    assert seen.size == sides
    (red, _, blue), bottom = seen.getpixel((5, 5)), seen.getpixel((5, sides[1] - 5))
    assert red > 200 > blue
    assert bottom[2] > 200
    assert (dict(seen.getexif()), b"Zoe" in content) == ({}, False)


def test_transparency_and_sixteen_bit_greys_are_kept(gm):
    for drawn, pixel in (
        (Image.new("RGBA", (8, 8), (9, 9, 9, 0)), (9, 9, 9, 0)),
        (Image.new("I;16", (8, 8), 0x8000), (128,) * 3),
    ):
        drawn.save(file := io.BytesIO(), "PNG")
        assert fetched(gm, upload(gm, file.getvalue()))[1].getpixel((0, 0)) == pixel


def announcing(width, height):
    """A PNG of a few bytes that claims to be that large."""
    small, header = image(), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize(
    ("content", "refused"),
    [
        (b"", (422, "not-an-image")),
        (b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>", (422, "not-an-image")),
        (photo()[:600], (422, "not-an-image")),
        (announcing(9000, 9000), (413, "too-many-pixels")),
        (announcing(60_000, 60_000), (413, "too-many-pixels")),
    ],
    ids=["empty", "svg", "cut short", "large", "huge"],
)
def test_a_false_image_is_refused_and_leaves_nothing(gm, content, refused):
    writes = gm.http.app.state.club.writes
    assert refusal(post(gm, "images", content)) == refused
    assert gm.http.app.state.club.writes == writes


def test_a_file_past_the_limit_is_refused(gm, monkeypatch):
    monkeypatch.setattr(pictures, "LARGEST_IMAGE", 10)
    assert refusal(post(gm, "images", image())) == (413, "image-too-large")


def test_the_same_file_is_one_image_and_a_namesake_is_numbered(gm):
    answers = [
        post(gm, "images", image(colour), name="plan [1].png").json() for colour in ("red", "red", "blue")
    ]
    assert [each["name"] for each in answers] == ["plan 1.png", "plan 1.png", "plan 1 2.png"]
    assert answers[0] == answers[1]


def test_an_image_is_seen_by_those_it_was_shown_to_and_only_while_it_is(gm, zoe, ugo):
    id, display = upload(gm, image()), gm.ok("POST", "display")["token"]

    def seen():
        answers = [x.call("GET", f"images/{id}") for x in (zoe, ugo)]
        answers.append(gm.call("GET", f"images/{id}", headers={"authorization": f"Bearer {display}"}))
        return [answer.status_code == 200 for answer in answers]

    assert seen() == [False, False, False]
    gm.send("share", image=id, to=[zoe.character])
    assert (seen(), zoe.ok("GET")["picture"]) == ([True, False, False], None)
    gm.send("share", image=id)
    assert (seen(), ugo.ok("GET")["picture"]["id"]) == ([True, True, True], id)
    gm.send("take_down")
    assert (seen(), ugo.ok("GET")["picture"]) == ([True, True, True], None)
    gm.send("unshare", image=id)
    assert seen() == [False, False, False]


def test_a_portrait_is_ones_own_image_and_is_seen_with_its_character(gm, zoe, ugo):
    secret, own = upload(gm, image("blue")), upload(zoe, photo())
    assert ugo.call("GET", f"images/{own}").status_code == 404
    for fields, refused in (({"image": secret}, 404), ({"image": own, "character": ugo.character}, 403)):
        assert zoe.call("POST", "commands", command("set_portrait", **fields)).status_code == refused
    zoe.send("set_portrait", image=own)
    assert (ugo.ok("GET")["characters"][0]["portrait"], fetched(ugo, own)[1].size) == (own, (200, 400))
    foe = gm.ok("GET")["characters"][-1]["id"]
    gm.send("hide_characters", characters=[foe])
    gm.send("set_portrait", character=foe, image=secret)
    assert zoe.call("GET", f"images/{secret}").status_code == 404
    gm.send("hide_characters", characters=[foe], hidden=False)
    assert zoe.call("GET", f"images/{secret}").status_code == 200
    assert refusal(post(gm.join("Léa"), "images", image())) == (403, "portrait-needs-a-character")


def test_a_large_image_is_shrunk_with_no_seam(gm):
    ramp = Image.linear_gradient("L").resize((30, 6000), Image.Resampling.BILINEAR)
    ramp.save(file := io.BytesIO(), "PNG")
    _, seen = fetched(gm, upload(gm, file.getvalue()))
    greys = [seen.getpixel((10, row))[0] for row in range(seen.height)]
    assert seen.size == (20, 4096)
    assert all(abs(grey - row * 256 / 4096) < 2 for row, grey in enumerate(greys))
