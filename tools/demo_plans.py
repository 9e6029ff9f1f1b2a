"""Draws the plan of each demo scenario. They hold no word, since the table pins its places on them."""

import io
from pathlib import Path
from random import Random

import typst
from PIL import Image

GAMES = Path(__file__).parent.parent / "src" / "paravent" / "games"
INK, PAPER, FLOOR = "#33281c", "#e4d5b4", "#f7efdb"

Box = tuple[int, int, int, int]


def shape(path: str, fill: str = "none", width: float = 3, dashes: str = "") -> str:
    return (
        f'<path d="{path}" fill="{fill}" stroke="{INK}" stroke-width="{width}" stroke-dasharray="{dashes}"'
        ' stroke-linejoin="round" stroke-linecap="round"/>'
    )


def outline(x: int, y: int, width: int, height: int) -> str:
    return f"M{x} {y}h{width}v{height}h{-width}z"


def ring(x: int, y: int, radius: int) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"
    )


def room(path: str, floor: str = "tiles") -> str:
    hatched = f'<path d="{path}" fill="none" stroke="url(#hatch)" stroke-width="50"/>'
    return hatched + shape(path, FLOOR, 0) + shape(path, f"url(#{floor})", 11)


def door(x: int, y: int, width: int, height: int) -> str:
    return shape(outline(x, y, width, height), "#b98a4e", 4)


def crates(*corners: tuple[int, int], side: int = 52) -> str:
    crosses = (f"{outline(x, y, side, side)}l{side} {side}m0 {-side}l{-side} {side}" for x, y in corners)
    return "".join(shape(each, "#dcc08a") for each in crosses)


def rounds(*centres: tuple[int, int], radius: int = 24, fill: str = "#c9a56a") -> str:
    return "".join(
        shape(ring(x, y, radius), fill) + shape(ring(x, y, radius * 2 // 3), width=1.5) for x, y in centres
    )


def steps(x: int, y: int, width: int, height: int) -> str:
    return shape(
        outline(x, y, width, height) + "".join(f"M{at} {y}v{height}" for at in range(x, x + width, 16)), FLOOR
    )


def strewn(box: Box, count: int, mark: str, fill: str = "none") -> str:
    (x, y, width, height), chance = box, Random(count)
    marks = (f"M{x + chance.randrange(width)} {y + chance.randrange(height)}{mark}" for _ in range(count))
    return "".join(shape(each, fill, 2) for each in marks)


WAVE, PEBBLE, TUFT = "q12 -10 24 0t24 0t24 0", "l9 -7l11 4l2 10l-12 5z", "l-6 -14m6 14v-18m0 18l7 -13"

PLANS = {
    "imputrescibles": [
        shape("M1210 -9h300v920h-300z", "#a9bfbd"),
        strewn((1230, 30, 190, 850), 26, WAVE),
        shape("M1290 300l55 -75l55 75v330h-110z", "#c9a56a", 6)
        + crates((1319, 350), (1319, 420), (1319, 530)),
        shape(outline(900, 60, 310, 780), FLOOR) + shape(outline(900, 60, 310, 780), "url(#planks)"),
        rounds((1190, 130), (1190, 450), (1190, 770), radius=13, fill=INK),
        room(outline(90, 250, 290, 400)),
        room(outline(380, 130, 520, 640), "planks"),
        door(370, 410, 20, 80) + door(889, 360, 22, 180),
        shape(outline(120, 280, 150, 62), "#b98a4e")
        + rounds((195, 372), radius=18)
        + crates((118, 570), side=50),
        crates(
            (415, 165), (470, 165), (415, 220), (760, 680), (815, 680), (815, 625), (930, 690), (990, 740)
        ),
        rounds((760, 190), (812, 186), (846, 230), (790, 236), (440, 710), (492, 716), (950, 130)),
    ],
    "evolution": [
        room("M1120 560H1560V770H1120z", "planks"),
        room(outline(470, 170, 650, 600)),
        shape(outline(476, 560, 1090, 204), "#c9bca0", 0) + shape("M476 560H1120", width=6),
        shape("".join(f"M{x} 610v110" for x in range(500, 1500, 34)), width=7),
        shape("M476 630H1500M476 700H1500", width=5) + shape("M476 535H1114", width=5, dashes="2 16"),
        room(outline(70, 130, 290, 430)),
        steps(354, 280, 122, 120) + steps(120, 470, 190, 80),
        shape(outline(95, 155, 130, 70), "#b9c2c4") + rounds((315, 200), (315, 250), (315, 430), radius=13),
        rounds((600, 460), (800, 460), (1000, 460), radius=20, fill="#b9b2a2"),
        "".join(shape(outline(x, 190, 120, 30), "#b98a4e") for x in (560, 740, 920)),
        strewn((1300, 580, 160, 170), 17, PEBBLE, "#9d9584") + strewn((1180, 90, 260, 380), 12, PEBBLE),
    ],
    "simulacres": [
        strewn((30, 40, 1440, 830), 90, TUFT),
        room(outline(1060, 470, 360, 340), "planks"),
        steps(900, 520, 166, 84),
        room("M430 230H800V110H950V230H1000a170 170 0 0 1 0 240H950V620H800V470H430z"),
        door(419, 305, 22, 90) + door(939, 522, 22, 80) + shape(outline(1010, 315, 44, 70), "#d9d2c0", 4),
        "".join(shape(outline(x, y, 18, 62), "#b98a4e") for x in range(490, 780, 48) for y in (250, 388)),
        rounds((875, 170), radius=34, fill="#c9a24a"),
        "".join(shape(outline(x, 730, 44, 62), "#d9d2c0", 4) for x in range(1090, 1380, 80)),
        "".join(shape(f"M{x} {y}v56m-18 -38h36", width=8) for x, y in ((110, 130), (230, 100), (330, 150))),
        "".join(
            shape(f"M{x} {y}v56m-18 -38h36", width=8)
            for x, y in ((120, 620), (260, 670), (420, 640), (590, 690))
        ),
        shape("M0 320Q220 300 415 315M0 400Q220 400 415 385", dashes="14 12"),
    ],
    "virrouge": [
        strewn((20, 30, 1400, 850), 46, "q40 -26 90 -4q-50 -6 -90 4", "#d3b07c"),
        shape("M120 190H640V720H120V520M120 390V190", width=9, dashes="26 10"),
        room(outline(640, 240, 400, 430)),
        room(ring(1230, 455, 190), "planks"),
        door(629, 400, 22, 110) + door(1029, 415, 22, 80),
        rounds((230, 270), radius=52, fill="#a9bfbd") + crates((520, 620), (565, 560), (170, 640)),
        shape(outline(690, 265, 220, 52), "#b9c2c4") + shape(outline(760, 595, 240, 50), "#b98a4e"),
        rounds((975, 295), radius=28, fill="#b9c2c4"),
        shape("M1230 300l-45 60h90zM1230 300v60M1207 330h46", "#b9c2c4", 4),
        shape("M1290 250q40 10 60 50M1305 215q60 15 85 75", dashes="3 12", width=5),
    ],
}

_FRAME = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1500 900" width="1500" height="900"><defs>
<pattern id="hatch" width="11" height="11" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
<path d="M5 0v11" stroke="{INK}" stroke-width="2" opacity=".6"/></pattern>
<pattern id="tiles" width="50" height="50" patternUnits="userSpaceOnUse">
<path d="M0 1h50M1 0v50" stroke="{INK}" opacity=".2"/></pattern>
<pattern id="planks" width="160" height="56" patternUnits="userSpaceOnUse">
<path d="M0 1h160M0 29h160M40 0v28M120 28v28" stroke="{INK}" opacity=".25"/></pattern>
<radialGradient id="age" r=".75"><stop offset=".6" stop-color="#6b4a1c" stop-opacity="0"/>
<stop offset="1" stop-color="#6b4a1c" stop-opacity=".35"/></radialGradient></defs>
<rect width="1500" height="900" fill="{PAPER}"/>{{}}
<rect width="1500" height="900" fill="url(#age)"/></svg>"""


def drawn(parts: list[str]) -> Image.Image:
    page = "#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes(sys.inputs.plan), width: 1500pt)"
    inputs = {"plan": _FRAME.format("".join(parts))}
    png = typst.compile(page.encode(), format="png", ppi=72, sys_inputs=inputs)
    return Image.open(io.BytesIO(png)).convert("RGB")


if __name__ == "__main__":
    for game, plan in PLANS.items():
        drawn(plan).save(GAMES / game / "data" / "scenario" / "plan.jpg", quality=80, optimize=True)
