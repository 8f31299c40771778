"""What stands in the Sundial Garden, and the arch that leads to it."""

from canvas import Canvas
from plants import bush
from sprite_sheet import Sprite, Sprites, centred, standing

ROSES = "DFGglL"


def _arch(shut: bool) -> Canvas:
    arch = Canvas(48, 44).ball(24, 24, 11, 13, "D" if shut else "lLYY")
    arch.box(13, 24, 22, 20, "D" if shut else "L")
    if shut:
        for x in range(15, 34, 3):
            arch.box(x, 18, 1, 26, "4")
        arch.box(13, 26, 22, 1, "3").box(13, 38, 22, 1, "3").box(22, 30, 5, 5, "y")
    else:
        arch.box(19, 30, 10, 14, "T").box(21, 24, 6, 6, "c")
    clumps = ((-2, 26), (30, 26), (-2, 16), (30, 16), (1, 6), (27, 6), (8, -1), (20, -1))
    for seed, (x, y) in enumerate(clumps):
        arch.stamp(bush(ROSES, seed), x, y)
    for seed, (x, y) in enumerate(clumps):
        for left, top in ((x + 5 + seed % 3, y + 4), (x + 11, y + 8 + seed % 2)):
            arch.box(left, top, 3, 3, "M").box(left, top, 2, 2, "m").dot(left, top, "f")
    return arch


def _cushion(sat_on: bool) -> Canvas:
    cushion = Canvas(18, 14).ball(9, 7, 7.5, 5.5, "AyYY" if sat_on else "RrMm")
    return cushion.box(8, 6, 2, 1, "w").outline()


def _table(flicker: int | None) -> Canvas:
    """Tea for five. `flicker` is the frame of the candles, once they are lit."""
    table = Canvas(52, 40).box(5, 32, 3, 7, "b").box(44, 32, 3, 7, "b")
    table.box(2, 20, 48, 10, "w").box(2, 30, 48, 4, "4")
    for x in range(2, 50, 4):
        table.box(x, 32, 2, 2, "m")
    for x in (4, 11, 37, 44):
        table.box(x, 26, 5, 1, "4").box(x + 1, 23, 3, 3, "I")
    table.box(17, 27, 18, 1, "3").pillar(18, 20, 16, 7, "nNtT").box(18, 19, 16, 3, "f")
    table.pillar(21, 15, 10, 4, "nNtT").box(21, 14, 10, 2, "f")
    for x in (22, 25, 29):
        table.box(x, 11, 1, 3, "e")
    table.outline()
    if flicker is not None:
        for x in (22, 25, 29):
            table.box(x, 8, 1, 3, "y").dot(x + (x + flicker) % 3 - 1, 8, "Y")
    return table


def _sundial() -> Canvas:
    dial = Canvas(20, 26).pillar(4, 20, 12, 4, "6789").pillar(7, 10, 6, 11, "6789")
    dial.ball(10, 9, 8, 3.5, "aAyY").line(10, 9, 14, 2, "b").line(14, 2, 14, 8, "b")
    return dial.outline().grounded(9)


def garden() -> Sprites:
    return {
        "arch": Sprite([_arch(shut=False)], (24, 38)),
        "arch.shut": Sprite([_arch(shut=True)], (24, 38)),
        "cushion": centred([_cushion(sat_on=False), _cushion(sat_on=True)]),
        "party_table": standing([_table(None)], 0),
        "party_table.lit": standing([_table(frame) for frame in range(3)], 0),
        "sundial": standing([_sundial()], 0),
    }
