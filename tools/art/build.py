#!/usr/bin/python3
"""Builds the game's sprites, tilesets, icon and sounds from the sources in this folder."""

import argparse
from pathlib import Path

from PIL import Image

from creatures import creatures
from font import font
from garden import garden
from interface import icon, interface
from lights import lights
from people import people
from seascape import seascape
from sounds import sounds
from sprite_sheet import write_sheet
from synth import write_wav
from things import items, things
from tilesets import write_tilesets
from wilds import wilds

ICON_PIXELS = 192


def build(assets: Path) -> None:
    recipes = (people, creatures, items, things, garden, wilds, lights, interface, font, seascape)
    for recipe in recipes:
        write_sheet(assets / "sprites" / recipe.__name__, recipe())
    write_tilesets(assets / "tilesets")
    icon().image().resize((ICON_PIXELS, ICON_PIXELS), Image.NEAREST).save(assets / "icon.png")
    (assets / "sounds").mkdir(exist_ok=True)
    for name, (sound, peak) in sounds().items():
        write_wav(assets / "sounds" / f"{name}.wav", sound, peak)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "assets",
        nargs="?",
        type=Path,
        default=Path(__file__).resolve().parents[2] / "assets",
        help="the folder to write into (default: the game's assets)",
    )
    build(parser.parse_args().assets)
