"""The enemies. Each has `stand` and `walk` like a person, and may add `wind_up` and `dazed`."""

import math

from canvas import Canvas
from grid_file import grid, load
from people import SIDES
from sprite_sheet import Sprites, standing


def _slime(width: float, height: float, cross: bool = False) -> Canvas:
    body = Canvas(22, 20).ball(11, 19 - height * 0.42, width / 2, height * 0.58, "Mmmf")
    body = body.cropped(0, 0, 22, 18).cropped(0, 0, 22, 20)
    eyes = round(18 - height * 0.5)
    body.box(round(12 - width / 3), round(21 - height), 3, 1, "w")
    for x, outer in ((8, 7), (13, 14)):
        body.box(x, eyes, 1, 1 if cross else 2, "k").dot(outer, eyes - 1, "k" if cross else ".")
    return body.box(10, eyes + 2, 2, 1, "R").outline("R")


def _brimming(width: float, height: float, ramp: str, inside: list[Canvas], cross: bool) -> Canvas:
    """A big slime, through whose brow those that it has swallowed can be seen."""
    side = 2 * round(width / 2) + 8
    floor, middle = side - 2, side // 2
    body = Canvas(side, side).ball(middle, floor + 1 - height * 0.42, width / 2, height * 0.58, ramp)
    body = body.cropped(0, 0, side, floor).cropped(0, 0, side, side)
    for index, small in enumerate(inside):
        left = middle + round((index - len(inside) / 2) * small.width)
        body.stamp(small, left, round(floor - height * 0.82) + abs(2 * index + 1 - len(inside)))
    eyes = round(floor - height * 0.36)
    for x, outer in ((middle - 5, middle - 6), (middle + 3, middle + 5)):
        body.box(x, eyes, 2, 1 if cross else 3, "k").dot(outer, eyes - 1, "k" if cross else ".")
    return body.box(middle - 1, eyes + 3, 2, 1, "k").outline()


def _swallowed(ramp: str, width: int) -> Canvas:
    small = Canvas(width, width - 1).ball(width / 2, width / 2, width / 2, width / 2, ramp)
    return small.dot(width // 2 - 2, width // 2, "k").dot(width // 2 + 1, width // 2, "k")


def _big_slime(name: str, size: int, ramp: str, inside: list[Canvas]) -> Sprites:
    def squashed(by: int, cross: bool = False) -> Canvas:
        side = size + 14
        body = _brimming(size + by, size * 0.85 - by, ramp, inside, cross)
        return body.cropped((body.width - side) // 2, body.height - side, side, side)

    return _poses(
        name,
        16,
        stand=[squashed(by) for by in (0, 1, 2, 1)],
        walk=[squashed(-2)],
        wind_up=[squashed(4, cross=True)],
    )


def _wisp(phase: float, ramp: str) -> Canvas:
    flame = Canvas(18, 22)
    for colour, size in zip(ramp, (5.8, 4.6, 3.2)):
        for step in range(7):
            sway = math.sin(phase - step * 0.8) * step * 0.4
            radius = size * (1 - step / 7.5)
            flame.ball(9 + sway, 14.5 - step * size / 3.1, radius, radius, colour)
    return flame.box(6, 13, 1, 3, "P").box(11, 13, 1, 3, "P").outline("P")


def _moth(spread: float, droop: float) -> Canvas:
    wing, half = grid("creatures", "moth.wing"), Canvas(28, 40)
    for x, y in half.points():
        out = (25 - x) / spread
        half.dot(x, y, wing.at(round(wing.width - 1 - out), round(y - 7 - droop * out)))
    return half.stamp(grid("creatures", "moth.body"), 21, 5).doubled().outline()


def _poses(name: str, ticks: int, **poses: list[Canvas]) -> Sprites:
    """For a creature that looks the same from every side."""
    return {f"{name}.{pose}": standing(frames, 5, ticks) for pose, frames in poses.items()}


def creatures() -> Sprites:
    phases = [frame * math.tau / 6 for frame in range(6)]
    flight = [_moth(*beat) for beat in ((1, -0.2), (0.95, 0), (0.7, 0.25), (0.85, 0.05))]
    sprites = _poses(
        "slime",
        14,
        stand=[_slime(14, 12), _slime(15, 11), _slime(16, 10), _slime(15, 11)],
        walk=[_slime(12, 15)],
        wind_up=[_slime(18, 8, cross=True)],
    )
    sprites |= _big_slime("plump_slime", 24, "uiIIj", [_swallowed("Mmf", 6)] * 2)
    sprites |= _big_slime("grand_slime", 36, "GglLY", [_swallowed("uiI", 10)] * 2)
    sprites |= _poses(
        "wisp",
        6,
        stand=[_wisp(phase, "vVw") for phase in phases],
        wind_up=[_wisp(phase, "eyw") for phase in phases],
    )
    sprites |= _poses("moth", 6, stand=flight, dazed=[_moth(0.8, 0.4)] * 4 + [_moth(0.85, 0.35)])
    for side in SIDES:
        frames = [frame.padded().outline() for frame in load("creatures")[f"beetle.{side}"]]
        sprites[f"beetle.stand.{side}"] = standing(frames[:1], 5)
        sprites[f"beetle.walk.{side}"] = standing(frames, 5, 5)
        angry = [frame.recoloured("UuiIj", "RreoY") for frame in frames]
        sprites[f"beetle.wind_up.{side}"] = standing(angry, 5, 3)
        brass = [frame.recoloured("UuiIj", "baAyY") for frame in frames]
        sprites[f"brass_beetle.stand.{side}"] = standing(brass[:1], 5)
        sprites[f"brass_beetle.walk.{side}"] = standing(brass, 5, 5)
        sprites[f"brass_beetle.wind_up.{side}"] = sprites[f"beetle.wind_up.{side}"]
    breaths = [_moth(*wings).recoloured("er", "ct") for wings in ((0.6, 0.5), (0.64, 0.46))]
    sprites["moth.asleep"] = standing(breaths, 5, 50)
    return sprites
