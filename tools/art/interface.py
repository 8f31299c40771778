"""Panels, marks, the logo and the application's icon."""

import math

from canvas import Canvas
from grid_file import grid, load
from palette import CLEAR, tone
from sprite_sheet import Sprite, Sprites, centred

Stroke = tuple[float, ...]  # A cubic Bezier curve: four points, y up from the baseline.

# The logo's letters, each with its advance.
LETTERS: dict[str, tuple[int, list[Stroke]]] = {
    "K": (
        27,
        [
            (4, 30, 5, 20, 5, 10, 4, 0),
            (-2, 28, 0, 31, 4, 31, 8, 31),
            (22, 31, 18, 30, 14, 18, 6, 15),
            (9, 17, 17, 14, 17, -10, 38, -7),
            (0, 0, 2, 0, 6, 0, 8, 0),
        ],
    ),
    "e": (19, [(2, 7, 18, 8, 14, 18, 7, 16), (7, 16, -2, 14, -2, -6, 13, 2)]),
    "p": (21, [(2, 16, 2, 8, 2, 0, 2, -9), (3, 12, 18, 25, 20, -5, 3, 1)]),
    "s": (17, [(11, 15, 2, 19, -2, 11, 6, 8), (6, 8, 15, 5, 10, -3, 0, 1)]),
    "a": (21, [(12, 15, -3, 21, -3, -10, 11, 4), (13, 16, 12, 8, 11, 0, 15, 0)]),
    "k": (
        20,
        [(2, 27, 2, 18, 2, 8, 2, 0), (13, 16, 11, 14, 8, 9, 3, 8), (6, 9, 10, 7, 10, 0, 15, 0)],
    ),
}
LOGO_SIZE = (180, 52)
BASELINE = 36
NIB_STEPS = 40


def _whole(quarter: Canvas) -> Canvas:
    return quarter.doubled().transposed().doubled().transposed()


def _on_curve(stroke: Stroke, share: float) -> tuple[float, float]:
    rest = 1 - share
    weights = (rest**3, 3 * rest * rest * share, 3 * rest * share * share, share**3)
    x, y = (sum(w * p for w, p in zip(weights, stroke[axis::2])) for axis in (0, 1))
    return x, y


def _logo() -> Canvas:
    ink, left = Canvas(*LOGO_SIZE), 8
    nib = Canvas(6, 4).ball(3, 2, 2.9, 1.9, "w")
    for letter in "Keepsake":
        advance, strokes = LETTERS[letter]
        for stroke in strokes:
            for step in range(NIB_STEPS + 1):
                x, y = _on_curve(stroke, step / NIB_STEPS)
                ink.stamp(nib, round(left + x) - 3, round(BASELINE - y) - 2)
        left += advance

    def gilded(x: int, y: int) -> str:
        if ink.is_solid(x, y):
            return tone("ooyyYYc", 1.3 - y / 34) if ink.is_solid(x, y - 1) else "w"
        return "r" if ink.is_solid(x, y - 1) else "R" if ink.is_solid(x, y - 2) else CLEAR

    logo = Canvas.painted(*LOGO_SIZE, gilded).outline()
    glints = load("things")["sparkle"]
    return logo.stamp(glints[2], 34, 1).stamp(glints[1], 160, 10)


def icon() -> Canvas:
    sky = Canvas.painted(20, 20, lambda _x, y: tone("UUUuui", y / 20))
    for x, y in ((0, 0), (19, 0), (0, 19), (19, 19)):
        sky.rows[y][x] = CLEAR
    return sky.stamp(grid("interface", "icon"), 2, 4).box(1, 18, 18, 1, "I").padded(2).outline()


def _dial(turn: float) -> Canvas:
    """A clock whose long hand has gone `turn` of the way round, backwards."""
    dial = Canvas(23, 23).ball(11.5, 11.5, 10.4, 10.4, "2345").ball(11.5, 11.5, 8.4, 8.4, "w")
    for x, y in ((11, 4), (11, 18), (4, 11), (18, 11)):
        dial.dot(x, y, "i")
    angle = turn * math.tau
    dial.line(11, 11, 11 - 7 * math.sin(angle), 11 - 7 * math.cos(angle), "u")
    return dial.line(11, 11, 14, 13, "U").outline()


def _rewind_mark() -> Canvas:
    mark = Canvas(16, 13)
    for tip in (2, 8):
        for step in range(6):
            half = step * 4 // 5
            mark.box(tip + step, 6 - half, 1, 2 * half + 1, "I").dot(tip + step, 6 - half, "j")
    return mark.outline()


def interface() -> Sprites:
    sprites = {"logo": centred([_logo()]), "icon": Sprite([icon()])}
    for name, frames in load("interface").items():
        if name.startswith("panel."):
            sprites[name] = Sprite([_whole(frames[0])])
        elif name.startswith("ui."):
            sprites[name] = centred(frames, 24)
    for name in ("ui.sun", "ui.moon"):
        sprites[name] = centred([grid("interface", name).padded().outline()])
    sprites["ui.dial"] = centred([_dial(frame / 16) for frame in range(16)])
    sprites["ui.rewind"] = centred([_rewind_mark()])
    return sprites
