"""Writes the Tiled tilesets: one for each level's terrain, one of details and one of scenery."""

import xml.etree.ElementTree as xml
from dataclasses import dataclass, field
from pathlib import Path

from canvas import TILE, Canvas, sheet
from edges import BLOB_MASKS, SURROUNDED, E, N, S, W, blob, interior
from grid_file import grid, load
from machinery import COG_FRAMES, cog, fence
from palette import SHADOW
from scenery import BRASS, COPPER, scenery
from terrain import Terrain, wall_face
from themes import BOARDWALK, FIELD, THEMES, Theme

COLUMNS = 24
VARIANTS = 6
WAVE_MS = 260
SWAY_MS = 600


@dataclass
class Tileset:
    """Maps refer to tiles by number, so new tiles go at the end."""

    name: str
    root: xml.Element = field(default_factory=lambda: xml.Element("tileset", version="1.8"))
    pictures: list[Canvas] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    brushes: list[xml.Element] = field(default_factory=list)

    def add(self, name: str, frames: list[Canvas], role: str = "", frame_ms: int = 0) -> int:
        number = self.numbers[name] = len(self.pictures)
        self.pictures += frames
        if role:
            self.entry(number).set("type", role)
        if len(frames) > 1:
            animation = xml.SubElement(self.entry(number), "animation")
            for frame in range(number, len(self.pictures)):
                xml.SubElement(animation, "frame", tileid=str(frame), duration=str(frame_ms))
        return number

    def entry(self, number: int) -> xml.Element:
        found = self.root.find(f"tile[@id='{number}']")
        return xml.SubElement(self.root, "tile", id=str(number)) if found is None else found

    def add_terrain(self, name: str, terrain: Terrain) -> None:
        """Adds every edge of a terrain, and a brush that picks among them in Tiled."""
        brush = xml.Element("wangset", name=name, type="mixed", tile="-1")
        xml.SubElement(brush, "wangcolor", name=name, color="#f8c850", tile="-1", probability="1")
        pieces = [(f"{name}.{m}", m, blob(m, terrain.radius), m % 5) for m in BLOB_MASKS[:-1]]
        pieces += [(f"{name}.fill{v}", SURROUNDED, interior, v) for v in range(VARIANTS)]
        for piece, mask, shape, variant in pieces:
            frames = [terrain.paint(shape, variant, frame) for frame in range(terrain.frames)]
            number = self.add(piece, frames, terrain.role, WAVE_MS)
            sides = ",".join(str(mask >> bit & 1) for bit in range(8))
            xml.SubElement(brush, "wangtile", tileid=str(number), wangid=sides)
        self.brushes.append(brush)

    def write_xml(self, folder: Path, columns: int) -> None:
        self.root.set("name", self.name)
        self.root.set("tilewidth", str(max(picture.width for picture in self.pictures)))
        self.root.set("tileheight", str(max(picture.height for picture in self.pictures)))
        self.root.set("tilecount", str(len(self.pictures)))
        self.root.set("columns", str(columns))
        if self.brushes:
            xml.SubElement(self.root, "wangsets").extend(self.brushes)
        xml.indent(self.root, " ")
        text = xml.tostring(self.root, "UTF-8", xml_declaration=True)
        (folder / f"{self.name}.tsx").write_bytes(text + b"\n")

    def write_sheet(self, folder: Path) -> None:
        self.root.insert(0, _image(sheet(self.pictures, COLUMNS), folder, f"{self.name}.png"))
        self.write_xml(folder, COLUMNS)

    def write_collection(self, folder: Path) -> None:
        (folder / self.name).mkdir(exist_ok=True)
        names = {number: name for name, number in self.numbers.items()}
        first = 0
        for number, picture in enumerate(self.pictures):
            first = number if number in names else first
            stem = names[first] + (f"_{number - first}" if number > first else "")
            self.entry(number).append(_image(picture, folder, f"{self.name}/{stem}.png"))
        self.root[:] = sorted(self.root, key=lambda tile: int(tile.attrib["id"]))
        self.write_xml(folder, 0)


def _image(picture: Canvas, folder: Path, file: str) -> xml.Element:
    picture.image().save(folder / file, optimize=True)
    return xml.Element("image", source=file, width=str(picture.width), height=str(picture.height))


def terrain_tileset(name: str, theme: Theme) -> Tileset:
    tiles = Tileset(name)
    for variant in range(VARIANTS):
        tiles.add(f"ground.{variant}", [theme.ground(variant)])
    for joins in (mask for mask in BLOB_MASKS if not mask & ~(N | E | W)):
        for variant in range(3):
            face = wall_face(theme.face, theme.cap, joins, variant)
            tiles.add(f"face.{joins}.{variant}", [face], "solid")
    for terrain in ("patch", "path", "paving", "wall", "pit", "water"):
        tiles.add_terrain(terrain, getattr(theme, terrain))
    return tiles


def _centred(picture: Canvas) -> Canvas:
    return Canvas().stamp(picture, (TILE - picture.width) // 2, (TILE - picture.height) // 2)


def details_tileset() -> Tileset:
    tiles = Tileset("details")
    tiles.add("footing", [Canvas().ball(8, 12, 6, 3, SHADOW)], "solid")
    tiles.add("foundation", [Canvas().dot(8, 8, SHADOW)], "solid")
    tiles.add("shade.north", [Canvas().box(0, 0, TILE, 4, SHADOW)])
    tiles.add("shade.west", [Canvas().box(0, 0, 3, TILE, SHADOW)])
    tiles.add("shade.both", [Canvas().box(0, 0, TILE, 4, SHADOW).box(0, 0, 3, TILE, SHADOW)])
    for material, ramp in (("wood", "BnNt"), ("iron", "k123")):
        for joins in (mask for mask in BLOB_MASKS if not mask & ~(N | E | S | W)):
            tiles.add(f"fence.{material}.{joins}", [fence(joins, ramp)], "solid")
    tiles.add_terrain("boardwalk", BOARDWALK)
    tiles.add_terrain("field", FIELD)
    for name, petals in (("poppies", "eR"), ("bluebells", "Iw"), ("buttercups", "Yo")):
        tiles.add(
            name,
            [_centred(f.recoloured("wy", petals)) for f in load("details")["daisies"]],
            "",
            SWAY_MS,
        )
    for name, ramp in (("brass_cog", BRASS), ("copper_cog", COPPER)):
        tiles.add(name, [cog(TILE, 8, ramp, frame) for frame in range(COG_FRAMES)], "", 150)
    tiles.add("deep_cog", [cog(TILE, 8, "kkKK1", f) for f in range(COG_FRAMES)], "", 260)
    tiles.add("rails.down", [grid("details", "rails").transposed()])
    dry = [_centred(tuft.recoloured("GglL", "nHJT")) for tuft in load("details")["tall_grass"]]
    tiles.add("dry_grass", dry, "", SWAY_MS)
    for name, frames in load("details").items():
        tiles.add(name, [_centred(frame) for frame in frames], "", SWAY_MS)
    return tiles


def scenery_tileset() -> Tileset:
    tiles = Tileset("scenery")
    for name, prop in scenery().items():
        number = tiles.add(name, prop.frames, "", prop.frame_ms)
        if prop.light:
            properties = xml.SubElement(tiles.entry(number), "properties")
            xml.SubElement(properties, "property", name="light", value=prop.light)
            if prop.light_color:
                colour = {"name": "light_color", "type": "color", "value": prop.light_color}
                xml.SubElement(properties, "property", colour)
    return tiles


def write_tilesets(folder: Path) -> list[Tileset]:
    folder.mkdir(parents=True, exist_ok=True)
    sheets = [terrain_tileset(name, theme) for name, theme in THEMES.items()] + [details_tileset()]
    for tiles in sheets:
        tiles.write_sheet(folder)
    collection = scenery_tileset()
    collection.write_collection(folder)
    return [*sheets, collection]
