"""The player and the villagers: heads on bodies, walking, fighting and in portrait."""

import math

from canvas import Canvas
from grid_file import grid, load
from palette import CLEAR
from sprite_sheet import Sprite, Sprites, standing

SIDES = ("down", "up", "side")
FIGURE = (20, 26)
SWING_CELL = 60

# Coat, scarf, trousers and skin, in the order of TEMPLATE.
TEMPLATE = "uiIrebnSs"
OUTFITS = {
    "player": "AyYreUuSs",
    "wren": "Ppv4wPpSs",
    "odo": "TcwuibnSs",
    "pip": "qzZ5wUuSs",
    "maud": "bnNqzK1nS",
    "brack": "Uui4wBbSs",
    "sel": "RreKcFGnN",
    "juniper": "nNtMmBbSs",
    "fennel": "GgLMmbnNt",
}

# The blade's angle at the start of a swing, clockwise from the right, in degrees.
SWING_STARTS = {"down": 15, "up": -165, "side": -80}
SWEEP = (25, 85, 135, 150)


def _figure(name: str, side: str, body: Canvas, lift: int = 0) -> Canvas:
    head = load("people")[name][SIDES.index(side)]
    body = body.recoloured(TEMPLATE, OUTFITS[name])
    figure = Canvas(*FIGURE).stamp(head, 3, 4 - lift)
    return figure.stamp(
        body, (FIGURE[0] - body.width) // 2, 16 - lift - (body.height > 9) * 3
    ).outline()


def _portrait(name: str) -> Sprite:
    face = grid("portraits", "face").recoloured(TEMPLATE, OUTFITS[name])
    features = grid("portraits", name).recoloured("Ss", OUTFITS[name][-2:])
    return _framed(face.stamp(features))


def _framed(half: Canvas) -> Sprite:
    return Sprite([Canvas(32, 32).stamp(half.doubled(), 2, 32 - half.height).outline()])


def _villager(name: str) -> Sprites:
    sprites = {f"{name}.portrait": _portrait(name)}
    for side in SIDES:
        still, left, right = load("people")[f"body.{side}"]
        stand = _figure(name, side, still)
        blink = stand.padded(0)
        for x, y in stand.points():
            if y == 12 and 5 < x < 15 and stand.at(x, y) == stand.at(x, y + 1) == "k":
                blink.dot(x, y, OUTFITS[name][-1])
        steps = [_figure(name, side, left, 1), stand, _figure(name, side, right, 1), stand]
        sprites[f"{name}.stand.{side}"] = standing([stand] * 19 + [blink], 4, 9)
        sprites[f"{name}.walk.{side}"] = standing(steps, 4, 7)
    return sprites


def _sword(start: float, swept: float, trail: float) -> Canvas:
    """The blade after `swept` degrees, and the last `trail` degrees of its streak."""
    middle = SWING_CELL / 2

    def polar(x: int, y: int) -> tuple[float, float]:
        dx, dy = x + 0.5 - middle, y + 0.5 - middle
        return (
            math.hypot(dx, dy),
            (start + swept - math.degrees(math.atan2(dy, dx)) + 180) % 360 - 180,
        )

    def streak(x: int, y: int) -> str:
        reach, behind = polar(x, y)
        if not 0 < behind < trail or not 11 + 11 * behind / trail < reach < 23:
            return CLEAR
        return "w" if reach > 20 else "j" if reach > 16 else "I"

    def blade(x: int, y: int) -> str:
        reach, behind = polar(x, y)
        along, across = reach * math.cos(math.radians(behind)), reach * math.sin(
            math.radians(behind)
        )
        if 8.5 < along < 10.5 and abs(across) < 3:
            return "y"
        if 5 < along < 21 - abs(across) and abs(across) < 1.2:
            return "b" if along < 9 else "w" if across < 0 else "4"
        return CLEAR

    size = (SWING_CELL, SWING_CELL)
    return Canvas.painted(*size, streak).stamp(Canvas.painted(*size, blade).outline())


def _swing(side: str, figure: Canvas) -> Sprite:
    frames = []
    for swept, trail in zip(SWEEP, (25, 85, 110, 0)):
        sword, frame = _sword(SWING_STARTS[side], swept, trail), Canvas(SWING_CELL, SWING_CELL)
        frame.stamp(sword).stamp(figure, 20, 13)
        frames.append(frame.stamp(sword) if side == "down" else frame)
    return Sprite(frames, (30, 35), 3, loop=False)


def _player() -> Sprites:
    sprites = {}
    sling = Canvas(7, 8).line(1, 1, 3, 4, "N").line(5, 1, 3, 4, "N").box(3, 4, 1, 3, "n").outline()
    for side, hand in zip(SIDES, ((7, 18), (13, 8), (14, 12))):
        reach = _figure("player", side, grid("people", f"reach.{side}"))
        strain = _figure("player", side, grid("people", f"reach.{side}"), 1)
        sprites[f"player.swing.{side}"] = _swing(side, reach)
        sprites[f"player.shoot.{side}"] = standing([reach.padded(0).stamp(sling, *hand)], 4)
        sprites[f"player.push.{side}"] = standing([reach, strain], 4, 12)
    down = _figure("player", "down", load("people")["body.down"][0])
    sprites["player.cheer"] = standing([_figure("player", "down", grid("people", "cheer"))], 4)
    sprites["player.faint"] = standing([down.transposed()], 6)
    return sprites


def _cat() -> Sprites:
    sprites = {"cat.portrait": _framed(grid("portraits", "cat"))}
    for pose, source, ticks in (("stand", "cat.stand.down", 40), ("walk", "cat.walk.side", 8)):
        frames = [frame.padded().outline() for frame in load("people")[source]]
        sprites |= {f"cat.{pose}.{side}": standing(frames, 2, ticks) for side in SIDES}
    return sprites


def people() -> Sprites:
    villagers = {key: sprite for name in OUTFITS for key, sprite in _villager(name).items()}
    return villagers | _player() | _cat()
