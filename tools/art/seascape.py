"""The layers of the picture behind the title. Most are placed by a point on the horizon."""

import math
from random import Random

from canvas import Canvas
from palette import CLEAR, GLOW, tone
from plants import boulder, bush, pine
from sprite_sheet import Sprite, Sprites, centred

SKY_HEIGHT = 140
SEA_DEPTH = 56
SEA_FRAMES = 6
DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def _graded(ramp: str, share: float, x: int, y: int) -> str:
    """Flat bands with dithered seams."""
    return tone(ramp, share + (DITHER[y % 4][x % 4] / 16 - 0.5) * 0.6 / len(ramp))


def _sky() -> Canvas:
    return Canvas.painted(
        64, SKY_HEIGHT, lambda x, y: _graded("kKKPPppMeoy", (y / SKY_HEIGHT) ** 1.5, x, y)
    )


def _sea(frame: int) -> Canvas:
    width, rng = 128, Random(3)
    sea = Canvas.painted(width, SEA_DEPTH, lambda x, y: _graded("pPUUUKK", y / SEA_DEPTH, x, y))
    for _ in range(110):
        depth, left, phase = rng.random() ** 1.8, rng.randrange(width), rng.random()
        length = (3 + 7 * depth) * (1 + math.sin((frame / SEA_FRAMES + phase) * math.tau))
        for x in range(round(left - length / 2), round(left + length / 2)):
            sea.dot(x % width, int(depth * SEA_DEPTH), tone("oMppuu11", depth**0.7))
    return sea


def _cloud(seed: int) -> Canvas:
    rng, shape = Random(seed), Canvas(84, 16)
    for x in range(14, 72, 8):
        rise = (2 + 7 * math.sin(x / 84 * math.pi)) * rng.uniform(0.5, 1)
        shape.ball(x, 12, rng.uniform(8, 13), rise, "P")
    shape = shape.cropped(0, 0, 84, 13).box(2, 12, 80, 1, "p")

    def colour_at(x: int, y: int) -> str:
        if not shape.is_solid(x, y):
            return CLEAR
        return "m" if y == 12 else "M" if y > 9 + (x // 5 + seed) % 3 // 2 else "P"

    return Canvas.painted(84, 13, colour_at)


def _far_village() -> Canvas:
    shore = Canvas(130, 30).ball(10, 26, 60, 17, "P").ball(66, 26, 58, 9, "P")
    shore.ball(0, 26, 44, 10, "K").ball(56, 26, 54, 4, "K")
    for x, y in ((12, 12), (27, 15), (41, 18), (55, 17), (70, 18), (84, 19)):
        shore.box(x, y, 7, 6, "K").box(x + 1, y - 1, 5, 1, "K").box(x + 2, y - 2, 3, 1, "K")
        shore.dot(x + 2, y + 2, "y").dot(x + 4, y + 2, "Y" if x % 2 else "K")
    return shore.cropped(0, 0, 130, 26)


def _far_lighthouse() -> Canvas:
    tower = Canvas(30, 84)
    for y in range(22, 83):
        half = 7 + (y - 22) // 12
        tower.pillar(15 - half, y, 2 * half, 1, "PRre" if (y - 22) // 12 % 2 else "1vVf")
    tower.pillar(9, 10, 12, 10, "yYww").box(12, 10, 1, 10, "o").box(17, 10, 1, 10, "o")
    for row, half in enumerate((1, 1, 2, 4, 6, 7, 8)):
        tower.pillar(15 - half, 3 + row, 2 * half, 1, "KQq")
    tower.pillar(5, 20, 20, 3, "K12").box(14, 37, 2, 4, "y").box(14, 53, 2, 4, "y")
    return tower.box(13, 74, 5, 9, "B").box(14, 75, 3, 8, "o").outline()


def _headland() -> Canvas:
    """Its origin is 64 from the left and 100 from the top."""
    land, rng = Canvas(122, 100 + SEA_DEPTH), Random(5)
    for top, left in ((102, 30), (113, 22), (125, 15), (138, 4)):
        for x in range(left, 130, 17):
            size = rng.randrange(22, 32), rng.randrange(22, 30)
            land.stamp(boulder("kkKK1P", x + top, *size), x - 4, top + rng.randrange(-2, 4))
    turf = Canvas(122, 112).ball(86, 106, 58, 9, "DDQQq")
    for x in range(34, 122, 3):
        turf.box(x, 108, 2, rng.randrange(4), "D")
    land.stamp(pine("kkDDQ", 3), 88, 62).stamp(turf).stamp(_far_lighthouse(), 55, 20)
    return land.stamp(bush("kDDQQq", 1), 76, 90).stamp(pine("kkDQQ", 2), 102, 76)


def _beam() -> Canvas:
    length, height = 300, 60

    def colour_at(x: int, y: int) -> str:
        off_axis = abs(y + 0.5 - height / 2) / (4 + x * (height / 2 - 4) / length)
        strength = (1 - x / length) * (1 if off_axis < 0.55 else 0.55 if off_axis < 1 else 0)
        return _graded(CLEAR + GLOW, strength, x, y)

    return Canvas.painted(length, height, colour_at)


def seascape() -> Sprites:
    dim = Canvas(3, 3).dot(1, 1, "4")
    bright = Canvas(3, 3).box(0, 1, 3, 1, "3").box(1, 0, 1, 3, "3").dot(1, 1, "w")
    return {
        "seascape.sky": Sprite([_sky()], (0, SKY_HEIGHT)),
        "seascape.star": centred([dim] * 7 + [bright], 30),
        "seascape.cloud": Sprite([_cloud(seed) for seed in range(3)]),
        "seascape.sea": Sprite([_sea(frame) for frame in range(SEA_FRAMES)], ticks=16),
        "seascape.village": Sprite([_far_village()], (0, 25)),
        "seascape.headland": Sprite([_headland()], (64, 100)),
        "seascape.beam": Sprite([_beam()]),
    }
