"""Everything tall that stands in a level."""

from dataclasses import dataclass

from buildings import cottage, lighthouse, windmill
from canvas import Canvas
from grid_file import grid, load
from machinery import COG_FRAMES, cog
from plants import boulder, broadleaf, bush, pine, reeds, sapling, willow

SUMMER, DEEP, BLOSSOM, AUTUMN, MOSSY = "DFGglL", "kDFGgl", "PMMmffw", "BRreoy", "DFhHJL"
GREY_ROCK, OCHRE_ROCK = "K6789c", "BbnNtT"
BRASS, COPPER = "BbaAyY", "BRbeoy"
COLD_LIGHT = "#ff50b4c8"
ROOFS = {"red": "Rreo", "blue": "UuiI", "green": "QqzZ", "thatch": "nNtT"}
COTTAGES = ((4, 3, "red"), (4, 3, "thatch"), (5, 3, "blue"), (5, 4, "green"), (6, 4, "red"))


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


def _engine(ramp: str, frame: int) -> Canvas:
    machine = Canvas(20, 25).stamp(cog(18, 8, ramp, frame), 1, 0)
    housing = Canvas(16, 9).pillar(0, 0, 16, 9, "K123").box(0, 0, 16, 2, "4")
    housing.dot(2, 4, "y").dot(13, 4, "A").box(5, 4, 6, 1, "k").box(5, 6, 6, 1, "k")
    return machine.stamp(housing.padded().outline(), 1, 13).grounded(10)


def _column() -> Canvas:
    shaft = Canvas(16, 32).pillar(3, 5, 10, 22, "2345")
    for x in (5, 8, 11):
        shaft.box(x, 7, 1, 18, "3" if x < 9 else "2")
    shaft.pillar(1, 1, 14, 5, "2345").box(1, 1, 14, 2, "5").pillar(1, 26, 14, 4, "1234")
    return shaft.box(3, 6, 10, 1, "1").outline("K").grounded(8)


def _stills() -> dict[str, Canvas]:
    typed = "barrel crate sacks stump cart urn toadstool bookcase hearth well rowing_boat"
    return {
        "oak": broadleaf(SUMMER, 1),
        "elm": broadleaf(SUMMER, 5),
        "apple_tree": broadleaf(SUMMER, 2, "ro"),
        "cherry_tree": broadleaf(BLOSSOM, 3),
        "maple": broadleaf(AUTUMN, 4),
        "old_oak": broadleaf(DEEP, 6),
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
        "column": _column(),
        "lighthouse": lighthouse(lit=False),
    } | {name: typed_prop(name) for name in typed.split()}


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
        "brazier": Prop(burning("brazier", -6), 120, "light.fire"),
        "campfire": Prop(burning("hearth", -3), 120, "light.fire"),
        "crystal": Prop([typed_prop("crystal")], 0, "light.cold", COLD_LIGHT),
        "glowcap": Prop(
            [typed_prop("toadstool").recoloured("Rre", "UiI")], 0, "light.cold", COLD_LIGHT
        ),
        "reeds": Prop([reeds(1, 0), reeds(1, 1)], 700),
        "brass_engine": Prop([_engine(BRASS, frame) for frame in range(COG_FRAMES)], 140),
        "copper_engine": Prop([_engine(COPPER, -frame) for frame in range(COG_FRAMES)], 180),
    }
