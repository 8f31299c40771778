"""The generated world's terrain and what stands on it, as sprites.

`wilds.<terrain>` holds each phase's variants of the open ground, and `wilds.<terrain>.edge` each
phase's sixteen ways to lie between four cells. The frames of any other sprite are its varieties.
"""

from functools import partial
from random import Random

from canvas import Canvas
from edges import corners, interior
from grid_file import grid
from plants import boulder, broadleaf, bush, palm, peak, pine, sapling
from scenery import AUTUMN, BLOSSOM, DEEP, GREY_ROCK, OCHRE_ROCK, SUMMER, burning, typed_prop
from sprite_sheet import Sprite, Sprites, standing
from terrain import WAVE_FRAMES, Terrain, growth, ripples, shelf, shore, trail
from textures import bricks, dunes, grass, soil
from tilesets import VARIANTS

TERRAINS = {
    "sea": Terrain(lambda _, variant, frame: ripples("iIj", variant, frame), frames=WAVE_FRAMES),
    "beach": shore(partial(soil, "tTc"), "t", "wI"),
    "desert": growth(partial(dunes, "NtT")),
    "grass": shelf(partial(grass, "glL"), "L", "g"),
    "forest": growth(partial(grass, "Ggl")),
    "highland": shelf(partial(soil, "789"), "9", "7"),
    "ice": shelf(partial(dunes, "45w"), "w", "4"),
    "mountain": shelf(partial(soil, "678"), "8", "6"),
    "trail": trail(partial(soil, "nNt"), "n"),
}
SNOWY = "1q45ww"


def _standing_stone(seed: int) -> Canvas:
    stone = boulder("K12344", seed, 18, 31)
    return stone.box(8, 10, 1, 9, "j").line(8, 13, 11, 10, "I").line(8, 16, 5, 13, "I")


def _ruin(variant: int) -> Canvas:
    wall = Canvas(16, 24).stamp(bricks("6789", variant), 0, 8)
    for left in (0, 8):
        top = (variant * 3 + left) % 5
        wall.box(left, top, 8, 7, "9").box(left, top, 7, 1, "c").box(left, top + 7, 8, 2, "7")
    return wall.stamp(grid("details", "vines"), 2, 9 + variant).padded().outline("K")


def _peak(seed: int) -> Canvas:
    """Each stands a little off its tile's middle, so that a range does not look planted."""
    rng = Random(seed)
    if seed % 3 == 2:
        rock = boulder("K6789", seed, 30, 24)
    else:
        rock = peak("K6789", "4w" if seed % 2 else "79", seed)
    return Canvas(44, 42).stamp(
        rock, rng.randrange(45 - rock.width), 42 - rock.height - rng.randrange(7)
    )


def _features() -> dict[str, list[Canvas]]:
    daisies = grid("details", "daisies")
    tufts, fern, pebbles = (grid("details", name) for name in ("tall_grass", "fern", "pebbles"))
    return {
        "tree": [
            sapling(ramp, seed) for seed, ramp in enumerate((SUMMER, SUMMER, BLOSSOM, AUTUMN))
        ],
        "tree.forest": [pine("kDFGg", 3), broadleaf(DEEP, 6), sapling(DEEP, 2), pine("kDQqz", 3)],
        "tree.beach": [palm(), palm().mirrored()],
        "tree.desert": [typed_prop("cactus"), typed_prop("cactus"), bush("BhHJt", 4)],
        "tree.ice": [pine(SNOWY, 3)],
        "tree.highland": [pine("kDFGg", 3)],
        "rock": [boulder(GREY_ROCK, seed) for seed in (1, 3)],
        "rock.desert": [boulder(OCHRE_ROCK, 2)],
        "rock.ice": [boulder("UiIjww", 4)],
        "plant": [
            daisies,
            tufts,
            tufts,
            tufts,
            daisies.recoloured("wy", "eR"),
            daisies.recoloured("wy", "Yo"),
        ],
        "plant.forest": [fern, grid("details", "caps"), fern],
        "plant.beach": [grid("details", "shells")],
        "plant.desert": [tufts.recoloured("GglL", "nNJT")],
        "plant.ice": [tufts.recoloured("GglL", "34jw")],
        "plant.highland": [tufts.recoloured("GglL", "hHJv")],
        "stump": [grid("props", "stump").cropped(0, 2, 14, 11).padded().outline("B")],
        "rubble": [pebbles],
        "standing_stone": [_standing_stone(seed) for seed in (2, 5)],
        "ruin": [_ruin(variant) for variant in range(3)],
        "peak": [_peak(seed) for seed in range(7)],
    }


def wilds() -> Sprites:
    sprites = {f"wilds.{name}": standing(looks, 0) for name, looks in _features().items()}
    sprites["wilds.campfire"] = standing(burning("hearth", -3), 0, 7)
    for name, terrain in TERRAINS.items():
        phases = range(terrain.frames)
        fills = [terrain.paint(interior, v, phase) for phase in phases for v in range(VARIANTS)]
        sprites[f"wilds.{name}"] = Sprite(fills)
        if name != "sea":
            edges = [terrain.paint(corners(m), m % 3, phase) for phase in phases for m in range(16)]
            sprites[f"wilds.{name}.edge"] = Sprite(edges)
    return sprites
