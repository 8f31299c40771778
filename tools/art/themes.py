"""What each level's ground, walls and water are made of."""

from dataclasses import dataclass
from functools import partial

from terrain import Terrain, Texture, chasm, deck, growth, inlay, pool, trail
from textures import (
    bricks,
    cobbles,
    dunes,
    flagstones,
    furrows,
    grass,
    panels,
    planks,
    plates,
    soil,
    strata,
    weave,
)


@dataclass(frozen=True)
class Theme:
    ground: Texture
    patch: Terrain  # Breaks up the ground.
    path: Terrain
    paving: Terrain
    water: Terrain
    pit: Terrain
    wall: Terrain  # A wall seen from above.
    face: Texture  # A wall's south side.
    cap: str


def _wall(top: Texture, rim: str, radius: float = 3) -> Terrain:
    return inlay(top, rim, "solid", radius)


BOARDWALK = deck(partial(planks, "bnNt"))
FIELD = trail(partial(furrows, "bnN"), "b")

_POND = pool("uiIj", "Gnb")
_CAVE_POOL = pool("UuiI", "K1k")
_EARTH_PIT = chasm(partial(strata, "kBbn"), "B")
_STONE_PIT = chasm(partial(bricks, "kKK6"), "8")
_VOID = partial(soil, "KKK")

THEMES = {
    "village": Theme(
        ground=partial(grass, "glL"),
        patch=growth(partial(grass, "Ggl")),
        path=trail(partial(soil, "NtT"), "N"),
        paving=trail(partial(cobbles, "89c"), "8"),
        water=_POND,
        pit=_EARTH_PIT,
        wall=_wall(partial(grass, "Ggl"), "FlL", 5),
        face=partial(strata, "BbnN"),
        cap="Fg",
    ),
    "mill": Theme(
        ground=partial(flagstones, "678"),
        patch=growth(partial(flagstones, "h7H")),
        path=inlay(partial(planks, "BbnN"), "BN"),
        paving=inlay(partial(planks, "bnNt"), "Bt"),
        water=_CAVE_POOL,
        pit=_STONE_PIT,
        wall=_wall(_VOID, "kNnnbk"),
        face=partial(bricks, "6789"),
        cap="Bn",
    ),
    "woods": Theme(
        ground=partial(grass, "FGg"),
        patch=growth(partial(grass, "DFG")),
        path=trail(partial(soil, "bnN"), "b"),
        paving=growth(partial(grass, "Ggl")),
        water=pool("UuiI", "FbB"),
        pit=_EARTH_PIT,
        wall=_wall(partial(grass, "DFG"), "DGg", 5),
        face=partial(strata, "K678"),
        cap="DG",
    ),
    "quarry": Theme(
        ground=partial(soil, "NtT"),
        patch=growth(partial(soil, "nNt")),
        path=trail(partial(dunes, "tTc"), "T"),
        paving=trail(partial(flagstones, "NTc"), "N"),
        water=pool("qzZc", "Nnb"),
        pit=_EARTH_PIT,
        wall=_wall(partial(soil, "nNt"), "bTt", 5),
        face=partial(strata, "BbnN"),
        cap="bt",
    ),
    "marsh": Theme(
        ground=partial(grass, "hHJ"),
        patch=growth(partial(grass, "FhH")),
        path=trail(partial(soil, "678"), "h"),
        paving=trail(partial(cobbles, "h78"), "h"),
        water=pool("QqzZ", "hbB"),
        pit=_EARTH_PIT,
        wall=_wall(partial(grass, "FhH"), "DJH", 5),
        face=partial(strata, "K678"),
        cap="DH",
    ),
    "clockworks": Theme(
        ground=partial(plates, "Qqz"),
        patch=inlay(partial(plates, "DQq"), "D"),
        path=inlay(partial(planks, "BbnN"), "BAa"),
        paving=inlay(partial(plates, "aAy"), "By"),
        water=_CAVE_POOL,
        pit=chasm(partial(panels, "kBba"), "A"),
        wall=_wall(partial(soil, "BBB"), "kyAAak"),
        face=partial(panels, "BaAy"),
        cap="By",
    ),
    "lighthouse": Theme(
        ground=partial(flagstones, "123"),
        patch=inlay(partial(flagstones, "234"), "1"),
        path=inlay(partial(weave, "Rr"), ".RyAR"),
        paving=inlay(partial(cobbles, "234"), "14"),
        water=pool("UuiI", "31K"),
        pit=chasm(partial(bricks, "kKK1"), "4"),
        wall=_wall(partial(soil, "UUU"), "k5442k"),
        face=partial(bricks, "1345"),
        cap="K5",
    ),
}
