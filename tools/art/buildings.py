"""Cottages, the windmill and the lighthouse. Each stands on the bottom edge of its picture."""

import math
from random import Random

from canvas import TILE, Canvas, sunlight
from grid_file import grid
from palette import SHADOW, tone

EAVES = 4
WALL_HEIGHT = 26
SAIL_FRAMES = 8


def _part(name: str) -> Canvas:
    return grid("buildings", name)


def _roof(width: int, height: int, ramp: str, rng: Random) -> Canvas:
    """Ramp: shadow, tile, sunlit tile, glint."""
    shadow, dull, lit, glint = ramp
    roof = Canvas(width, height)
    for y in range(height):
        inset = 1 + (height - y) // 7
        roof.box(inset, y, width - 2 * inset, 1, shadow)
    tiles = Canvas(width, height)
    for row, top in enumerate(range(height - 5, 0, -4)):
        for left in range(-3 * (row % 2), width, 6):
            light = 0.95 - 0.55 * top / height - 0.25 * left / width + rng.uniform(-0.2, 0.2)
            tiles.box(left, top, 6, 3, dull).box(left + 1, top + 3, 4, 1, dull)
            if light > 0.45:
                tiles.box(left + 1, top + 1, 4, 2, lit)
            if light > 0.8:
                tiles.box(left + 1, top + 1, 2, 1, glint)
            tiles.box(left, top, 1, 3, shadow if light < 0.6 else dull)
    for x, y in roof.points():
        if roof.is_solid(x, y):
            roof.dot(
                x, y, glint if y == 0 else lit if y < 3 else shadow if y == 3 else tiles.at(x, y)
            )
    return roof.cropped(0, -1, width, height + 2).outline("B")


def _facade(width: int) -> Canvas:
    wall = Canvas(width, WALL_HEIGHT, "c").box(0, 0, width, 5, "t").box(0, 5, width, 1, "T")
    wall.box(0, WALL_HEIGHT - 6, width, 6, "7")
    for x in range(0, width, 6):
        wall.box(x, WALL_HEIGHT - 5, 5, 2, "9").box(x + 3, WALL_HEIGHT - 3, 5, 2, "8")
    for x in (1, width - 4):
        wall.box(x, 0, 3, WALL_HEIGHT - 6, "b").box(x, 5, 1, WALL_HEIGHT - 11, "n")
    wall.box(0, WALL_HEIGHT - 7, width, 1, "b")
    for x in window_columns(width):
        wall.stamp(_part("window"), x, 6)
    wall.stamp(_part("door"), width // 2 - 8, WALL_HEIGHT - 21)
    return wall.cropped(1, 0, width - 2, WALL_HEIGHT - 1).padded().outline("B")


def window_columns(width: int) -> tuple[int, int]:
    """The left edges of a cottage's windows, from the left of its wall."""
    return width // 4 - 8, width - width // 4 - 6


def cottage(columns: int, rows: int, roof: str) -> Canvas:
    width, height = columns * TILE, rows * TILE + 14
    house = Canvas(width + 2 * EAVES, height).box(EAVES + 3, 28, width + 1, height - 28, SHADOW)
    house.stamp(_facade(width), EAVES, height - WALL_HEIGHT - 1)
    house.stamp(_roof(house.width, height - WALL_HEIGHT - 5, roof, Random(columns + rows)), 0, 6)
    if columns > 4:
        house.stamp(_part("dormer").recoloured("Rreo", roof), width // 3 - 2, height - 52)
    return house.stamp(_part("chimney"), width - 20, 0)


def _tower(size: tuple[int, int], top: int, radii: tuple[int, int], bands: list[str]) -> Canvas:
    """A round, tapering stone tower, painted in `bands` of ramps from the top down."""
    width, height = size
    tower = Canvas(width, height)
    for x, y in tower.points():
        radius = radii[0] + (radii[1] - radii[0]) * (y - top) / (height - top)
        across = (x + 0.5 - width / 2) / radius
        if abs(across) >= 1:
            continue
        course = y + round(5 * (1 - math.sqrt(1 - across * across)))
        if top <= course < height - 1:
            around = round(math.asin(across) * 24) + course // 5 * 4
            joint = course % 5 == 0 or around % 9 == 0
            ramp = bands[(course - top) * len(bands) // (height - top)]
            tower.dot(x, y, tone(ramp, sunlight(across, 0) * 1.3 - 0.17 * joint))
    return tower.outline("K")


def _dome(width: int, height: int, ramp: str) -> Canvas:
    dome = Canvas(width + 2, height + 2).ball(width / 2 + 1, height + 1, width / 2, height, ramp)
    return (
        dome.box(1, height, width, 1, ramp[0])
        .cropped(0, 0, width + 2, height + 1)
        .padded()
        .outline("B")
    )


def _sails(size: int, turn: float) -> Canvas:
    def colour_at(x: int, y: int) -> str:
        for arm in range(4):
            angle = turn + arm * math.tau / 4
            dx, dy = x + 0.5 - size / 2, y + 0.5 - size / 2
            along = dx * math.cos(angle) + dy * math.sin(angle)
            across = dy * math.cos(angle) - dx * math.sin(angle)
            if 0 < along < size / 2 - 4 and abs(across) < 1.2:
                return "n"
            if 11 < along < size / 2 - 5 and 0 < across < 11:
                return "N" if (along - 11) % 8 < 1 or across > 10 else "T" if across < 4 else "c"
        return "."

    hub = Canvas(10, 10).ball(5, 5, 4, 4, "bnNt").outline("B")
    return (
        Canvas.painted(size, size, colour_at).outline("B").stamp(hub, size // 2 - 5, size // 2 - 5)
    )


def windmill() -> list[Canvas]:
    size = (96, 128)
    mill = _tower(size, 48, (24, 39), ["NtTc", "NtTc", "NtTc", "6789"]).grounded(46, 9)
    mill.stamp(_dome(56, 24, "Rrreo"), 18, 28).stamp(_part("door"), 40, 107)
    mill.stamp(_part("porthole"), 24, 92).stamp(_part("porthole"), 63, 92)
    turns = (frame * math.tau / 4 / SAIL_FRAMES + 0.3 for frame in range(SAIL_FRAMES))
    return [mill.padded(0).stamp(_sails(96, turn)) for turn in turns]


def lighthouse(glass: str = "K1Uu") -> Canvas:
    white, red = "345w", "Rrre"
    tower = _tower((88, 140), 44, (20, 38), [white, red, white, red, "1234"]).grounded(44, 9)
    tower.pillar(30, 20, 28, 22, glass)
    for x in (29, 38, 49, 58):
        tower.box(x, 20, 1, 22, "k")
    tower.stamp(Canvas(54, 5).pillar(0, 0, 54, 5, "K123").padded().outline(), 16, 41)
    tower.box(17, 34, 54, 1, "k").box(18, 33, 52, 1, "3")
    for x in (17, 23, 31, 39, 48, 56, 64, 70):
        tower.box(x, 34, 1, 8, "k")
    tower.stamp(_dome(36, 14, "Qqzz"), 24, 5).box(43, 2, 2, 5, "A").box(43, 1, 1, 3, "y")
    return tower.stamp(_part("porthole"), 39, 66).stamp(_part("door"), 36, 119)
