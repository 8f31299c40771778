"""Items and mechanisms."""

from random import Random

from buildings import lighthouse
from canvas import TILE, Canvas
from furniture import lantern_post
from grid_file import grid, load
from machinery import cog
from palette import SHADOW
from scenery import BRASS
from sprite_sheet import Sprite, Sprites, centred, standing
from textures import planks

FLAT = ("plate", "socket", "nest", "plug", "shot.pebble", "shot.spark", "sparkle", "butterfly")


def _icon(picture: Canvas) -> Sprite:
    """Moves a picture to the middle of a tile."""
    xs, ys = zip(*(point for point in picture.points() if picture.is_solid(*point)))
    left, top = (min(xs) + max(xs) + 1 - TILE) // 2, (min(ys) + max(ys) + 1 - TILE) // 2
    return centred([picture.cropped(left, top, TILE, TILE).outline()])


def items() -> Sprites:
    icons = {name: frames[0] for name, frames in load("items").items()}
    icons["iron_key"] = grid("items", "key").recoloured("AyY", "34w")
    icons["tower_key"] = grid("items", "key").recoloured("AyY", "iIw")
    return {f"item.{name}": _icon(picture) for name, picture in icons.items()}


def _platform() -> Canvas:
    """Nine pieces of 8 pixels, so that it fits any size."""
    boards = planks("bnNt", 1)
    raft = Canvas.painted(24, 24, lambda x, y: boards.at(x % TILE, y % TILE))
    raft.box(0, 0, 24, 3, "4").box(0, 0, 3, 24, "3").box(21, 0, 3, 24, "3").box(0, 18, 24, 2, "4")
    raft.box(0, 20, 24, 4, "1")
    for x, y in ((1, 1), (19, 1), (1, 16), (19, 16)):
        raft.box(x, y, 4, 4, "A").box(x, y, 3, 3, "y")
    return raft.cropped(1, 1, 22, 22).padded().outline()


def _beacon(glass: str, gleam: int) -> Canvas:
    lamp = Canvas(36, 50).pillar(3, 38, 30, 9, "1234").pillar(3, 36, 30, 3, "345")
    lamp.pillar(9, 32, 18, 5, "baAy").ball(18, 21, 12, 13, glass)
    for y in (13, 17, 25, 29):
        for x in range(36):
            if lamp.is_solid(x, y):
                lamp.dot(x, y, glass[(x + gleam) // 3 % 2 + 1])
    lamp.ball(18, 21, 4, 4, glass[2:]).box(5, 14, 2, 20, "y").box(29, 14, 2, 20, "a")
    lamp.pillar(10, 6, 16, 4, "baAy").pillar(14, 3, 8, 3, "baAy").box(17, 1, 2, 2, "y")
    return lamp.stamp(cog(10, 6, BRASS, gleam), 13, 37).outline().grounded(18)


def _trapdoor() -> list[Canvas]:
    """Shut, and hanging open."""
    shut = Canvas(TILE, TILE, "B").stamp(planks("bnNt", 0).cropped(0, 0, 15, 15))
    shut.box(0, 0, 15, 1, "t").box(2, 0, 2, 4, "2").box(11, 0, 2, 4, "2").box(6, 11, 3, 2, "A")
    return [shut, Canvas(TILE, TILE, "k").box(0, 0, 15, 2, "B").box(1, 2, 13, 1, "K")]


def _strongbox() -> Canvas:
    box = grid("things", "chest").recoloured("RreoaAyY", "12341234")
    for x in range(3, 13, 2):
        box.dot(x, 5, "Y")
    return box


def _trail_lantern() -> list[Canvas]:
    """Out, and burning."""

    def lantern(glass: str) -> Canvas:
        post = Canvas(14, 22).box(6, 11, 2, 9, "n").box(4, 19, 6, 2, "7")
        post.pillar(3, 4, 8, 7, glass).box(2, 3, 10, 1, "A").box(2, 11, 10, 1, "a")
        return post.box(5, 1, 4, 2, "A").outline()

    return [lantern("K112"), lantern("oyYw")]


def _cloud_shadow() -> Canvas:
    cloud = Canvas(180, 90)
    rng = Random(2)
    for _ in range(30):
        radius = rng.uniform(10, 24)
        cloud.ball(rng.uniform(26, 154), rng.triangular(16, 74), radius, radius * 0.6, SHADOW)
    return cloud


def things() -> Sprites:
    sprites = {
        name: centred(frames, 6) if name in FLAT else standing(frames, 0)
        for name, frames in load("things").items()
    }
    sprites["block.sunk"] = Sprite(sprites["block.sunk"].frames, (8, 15))
    return sprites | {
        "platform": Sprite([_platform()]),
        "strongbox": standing([_strongbox()], 0),
        "trapdoor": Sprite(_trapdoor()),
        "trail_lantern": standing(_trail_lantern(), 0),
        "beacon": standing([_beacon("K123", 0)], 0),
        "beacon.lit": standing([_beacon("oyYw", gleam) for gleam in range(6)], 0),
        "lighthouse.lamp": Sprite([lighthouse("oyYw").cropped(29, 22, 30, 19)], (15, 118)),
        "waymark": standing([lantern_post()], 0),
        "shadow": centred([Canvas(12, 6).ball(6, 3, 6, 2.6, SHADOW)]),
        "shadow.small": centred([Canvas(4, 2, SHADOW)]),
        "firefly": centred([Canvas(2, 2, "Y").dot(0, 0, "w")]),
        "cloud.shadow": centred([_cloud_shadow()]),
        "shadow.wide": centred([Canvas(32, 10).ball(16, 5, 16, 5, SHADOW)]),
    }
