"""What each level's ground, walls and water are made of."""

from dataclasses import dataclass
from functools import partial

from terrain import Terrain, Texture, chasm, deck, growth, inlay, pool, ripples, trail
from textures import (
    bricks,
    cobbles,
    dunes,
    flagstones,
    furrows,
    grass,
    leaves,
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


def _wall(top: Texture, rim: str) -> Terrain:
    return inlay(top, rim, "solid", 3)


def _cliff(top: Texture, rim: str) -> Terrain:
    return inlay(top, rim[0] + rim, "solid", 4, 0.8)


BOARDWALK = deck(partial(planks, "bnNt"))
FIELD = trail(partial(furrows, "bnN"), "b")

_POND = pool("uiIj", "Gnb")
_CAVE_POOL = pool("UuiI", "K1k")
_EARTH_PIT = chasm(partial(strata, "kBbn"), "B")
_STONE_PIT = chasm(partial(bricks, "kKK6"), "8")

THEMES = {
    "village": Theme(
        ground=partial(grass, "glL"),
        patch=growth(partial(grass, "Ggl")),
        path=trail(partial(soil, "NtT"), "N"),
        paving=trail(partial(cobbles, "89T"), "8"),
        water=_POND,
        pit=_EARTH_PIT,
        wall=_cliff(partial(grass, "Ggl"), "FlL"),
        face=partial(strata, "BbnN"),
        cap="Fg",
    ),
    "mill": Theme(
        ground=partial(flagstones, "678"),
        patch=growth(partial(flagstones, "h7H")),
        path=inlay(partial(planks, "bnNt"), "Bt"),
        paving=inlay(partial(planks, "bnNt"), "Bt"),
        water=_CAVE_POOL,
        pit=_STONE_PIT,
        wall=_wall(partial(soil, "kK6"), "kNnnbk"),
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
        wall=_cliff(partial(grass, "DFG"), "DGg"),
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
        wall=_cliff(partial(grass, "HJL"), "BnNhL"),
        face=partial(strata, "BbnN"),
        cap="BN",
    ),
    "marsh": Theme(
        ground=partial(grass, "hHJ"),
        patch=growth(partial(grass, "FhH")),
        path=trail(partial(soil, "bnN"), "b"),
        paving=trail(partial(cobbles, "h78"), "h"),
        water=pool("QqzZ", "hbB"),
        pit=pool("kkKP", "hbB", "pit"),
        wall=_cliff(partial(grass, "FhH"), "DJH"),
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
        wall=_wall(partial(plates, "kBb"), "kyAAak"),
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
        wall=_wall(partial(ripples, "Uui", frame=1), "k5442k"),
        face=partial(bricks, "1345"),
        cap="K5",
    ),
    "garden": Theme(
        ground=partial(grass, "glL"),
        patch=growth(partial(grass, "lLY")),
        path=trail(partial(cobbles, "9Tc"), "9"),
        paving=inlay(partial(weave, "Pp"), ".AyA"),
        water=pool("uiIj", "987"),
        pit=_EARTH_PIT,
        wall=_cliff(partial(leaves, "FGg"), "Dgl"),
        face=partial(leaves, "DFG"),
        cap="Dg",
    ),
}
