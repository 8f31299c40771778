"""Everything tall that stands in a level."""

from dataclasses import dataclass

from buildings import cottage, lighthouse, windmill
from canvas import Canvas
from furniture import bench, bunting, column, engine, lantern_post, stall, washing
from grid_file import grid, load
from machinery import COG_FRAMES
from plants import boulder, broadleaf, bush, pine, reeds, sapling, willow

SUMMER, DEEP, BLOSSOM, AUTUMN, MOSSY = "DFGglL", "kDFGgl", "PMMmffw", "BRreoy", "DFhHJL"
GREY_ROCK, OCHRE_ROCK = "K6789c", "BbnNtT"
BRASS, COPPER = "BbaAyY", "BRbeoy"
COLD_LIGHT = "#ff50b4c8"
ROOFS = {"red": "Rreo", "blue": "UuiI", "green": "QqzZ", "thatch": "nNtT"}
COTTAGES = ((4, 3, "red"), (4, 3, "thatch"), (5, 3, "blue"), (5, 4, "green"), (6, 4, "red"))
TYPED_PROPS = """barrel crate sacks stump cart urn toadstool bookcase hearth well rowing_boat
scarecrow haystack flower_tub log_pile millstone anvil""".split()


@dataclass(frozen=True)
class Prop:
    frames: list[Canvas]
    frame_ms: int = 0
    light: str = ""  # A sprite for the light pass, placed at the middle of the bottom edge.
    light_color: str = ""  # If not a lamp's.


def typed_prop(name: str) -> Canvas:
    picture = grid("props", name).padded().outline()
    standing = picture.cropped(-1, 0, picture.width + 2, picture.height + 1)
    return standing.grounded(standing.width / 2)


def burning(base: str, flame_top: int) -> list[Canvas]:
    stand = typed_prop(base)
    stand = stand.cropped(0, flame_top, stand.width, stand.height - flame_top)
    return [stand.padded(0).stamp(f, stand.width // 2 - 4, 0) for f in load("props")["flame"]]


def _stills() -> dict[str, Canvas]:
    return {
        "oak": broadleaf(SUMMER, 1),
        "elm": broadleaf(SUMMER, 5),
        "apple_tree": broadleaf(SUMMER, 2, "ro"),
        "cherry_tree": broadleaf(BLOSSOM, 3),
        "maple": broadleaf(AUTUMN, 4),
        "old_oak": broadleaf(DEEP, 6),
        "old_elm": broadleaf(DEEP, 8),
        "sapling": sapling(SUMMER, 1),
        "dark_sapling": sapling(DEEP, 2),
        "pine": pine("kDFGg", 3),
        "tall_pine": pine("kDQqz", 4),
        "willow": willow(MOSSY, 1),
        "grey_willow": willow("DQqzZ", 2),
        "bush": bush(SUMMER, 1),
        "rose_bush": bush(SUMMER, 2, "m"),
        "dark_bush": bush(DEEP, 3),
        "dry_bush": bush("BhHJt", 4),
        "rock": boulder(GREY_ROCK, 1),
        "ochre_rock": boulder(OCHRE_ROCK, 2),
        "column": column(),
        "stall": stall(),
        "bench": bench(),
        "lighthouse": lighthouse(),
    } | {name: typed_prop(name) for name in TYPED_PROPS}


def scenery() -> dict[str, Prop]:
    """Maps refer to these by position, so new ones go at the end."""
    props = {name: Prop([picture]) for name, picture in _stills().items()}
    for columns, rows, roof in COTTAGES:
        picture = cottage(columns, rows, ROOFS[roof])
        props[f"cottage_{columns}x{rows}_{roof}"] = Prop(
            [picture], light=f"light.cottage_{columns}"
        )
    return props | {
        "windmill": Prop(windmill(), 160, "light.windmill"),
        "lamp_post": Prop([typed_prop("lamp_post")], light="light.lamp"),
        "lantern_post": Prop([lantern_post()], light="light.lamp"),
        "stone_lantern": Prop([typed_prop("stone_lantern")], light="light.fire"),
        "washing": Prop([washing(0), washing(1)], 500),
        "bunting": Prop([bunting(0), bunting(1)], 400),
        "brazier": Prop(burning("brazier", -6), 120, "light.fire"),
        "campfire": Prop(burning("hearth", -3), 120, "light.fire"),
        "crystal": Prop([typed_prop("crystal")], 0, "light.cold", COLD_LIGHT),
        "glowcap": Prop(
            [typed_prop("toadstool").recoloured("Rre", "UiI")], 0, "light.cold", COLD_LIGHT
        ),
        "reeds": Prop([reeds(1, 0), reeds(1, 1)], 700),
        "brass_engine": Prop([engine(BRASS, frame) for frame in range(COG_FRAMES)], 140),
        "copper_engine": Prop([engine(COPPER, -frame) for frame in range(COG_FRAMES)], 180),
    }
