"""Things that people have built and set out: stalls, benches, washing and the like."""

import math

from canvas import Canvas
from grid_file import grid
from machinery import cog
from palette import SHADOW


def stall() -> Canvas:
    stand = Canvas(36, 38)
    for x in (3, 31):
        stand.pillar(x, 10, 2, 24, "bnN")
    stand.box(3, 23, 30, 4, "t").box(3, 27, 30, 7, "n").box(3, 27, 30, 1, "b").box(
        3, 31, 30, 1, "b"
    )
    for left, fruit in ((6, "reo"), (15, "Ggl"), (24, "AyY")):
        for dx, dy in ((1, 0), (4, 0), (0, 2), (3, 2), (5, 2)):
            stand.ball(left + dx + 1, 22 + dy, 1.9, 1.9, fruit)
    for stripe in range(8):
        shade, lit = ("re", "Tw")[stripe % 2]
        left = 2 + 4 * stripe
        stand.box(left, 1, 4, 9, lit).box(left, 10, 4, 3, shade).box(left + 1, 13, 2, 1, shade)
    return stand.outline("B").grounded(18)


def bench() -> Canvas:
    seat = Canvas(30, 19)
    for x in (3, 25):
        seat.box(x, 2, 2, 14, "1")
    for y, depth in ((1, 3), (5, 2), (9, 4)):
        seat.box(1, y, 28, depth, "N").box(1, y, 28, 1, "t")
    return seat.box(1, 12, 28, 1, "n").outline("B").grounded(15)


def _line_between_poles(width: int, height: int, sag: float) -> tuple[Canvas, list[int]]:
    """Two poles and a cord, with the cord's height in each column."""
    frame = Canvas(width, height)
    for x in (2, width - 4):
        frame.ball(x + 1.5, height - 2, 3, 1.5, SHADOW).pillar(x, 1, 2, height - 3, "bnN")
    frame.outline("B")
    cord = [3 + round(sag * math.sin(math.pi * x / width)) for x in range(width)]
    for x in range(4, width - 4):
        frame.dot(x, cord[x], "B")
    return frame, cord


def washing(breeze: int) -> Canvas:
    frame, cord = _line_between_poles(44, 26, 2)
    for left, width, drop, (shade, cloth) in (
        (7, 11, 12, "5w"),
        (21, 7, 9, "iI"),
        (31, 5, 7, "Mm"),
    ):
        sheet = Canvas(width + 3, drop + 2)
        for y in range(drop):
            shift = breeze * (y > drop // 2)
            sheet.box(1 + shift, y, width, 1, cloth).box(width - 1 + shift, y, 2, 1, shade)
        frame.stamp(sheet.outline("1"), left - 1, cord[left] + 1)
    return frame


def bunting(breeze: int) -> Canvas:
    frame, cord = _line_between_poles(70, 36, 5)
    for index, left in enumerate(range(6, 62, 6)):
        for row, half in enumerate((2, 2, 1, 1, 0, 0)):
            shift = (breeze + index) % 2 * (row > 2)
            top = cord[left + 2] + 1
            frame.box(left + 2 - half + shift, top + row, 2 * half + 1, 1, "eyIw"[index % 4])
    return frame


def engine(ramp: str, frame: int) -> Canvas:
    machine = Canvas(20, 25).stamp(cog(18, 8, ramp, frame), 1, 0)
    housing = Canvas(16, 9).pillar(0, 0, 16, 9, "K123").box(0, 0, 16, 2, "4")
    housing.dot(2, 4, "y").dot(13, 4, "A").box(5, 4, 6, 1, "k").box(5, 6, 6, 1, "k")
    return machine.stamp(housing.padded().outline(), 1, 13).grounded(10)


def column() -> Canvas:
    shaft = Canvas(16, 32).pillar(3, 5, 10, 22, "2345")
    for x in (5, 8, 11):
        shaft.box(x, 7, 1, 18, "3" if x < 9 else "2")
    shaft.pillar(1, 1, 14, 5, "2345").box(1, 1, 14, 2, "5").pillar(1, 26, 14, 4, "1234")
    return shaft.box(3, 6, 10, 1, "1").outline("K").grounded(8)


def lantern_post() -> Canvas:
    """With its pole in the middle of the picture."""
    post = grid("props", "lantern_post")
    return post.cropped(-10, -1, 24, post.height + 4).outline().grounded(5)
