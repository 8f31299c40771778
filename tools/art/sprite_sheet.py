"""Packs sprites into a PNG, and writes the TOML that names their frames."""

from dataclasses import dataclass
from pathlib import Path

from canvas import Canvas

SHEET_WIDTH = 384


@dataclass(frozen=True)
class Sprite:
    frames: list[Canvas]
    origin: tuple[int, int] = (0, 0)
    ticks: int = 8
    loop: bool = True


Sprites = dict[str, Sprite]


def standing(frames: list[Canvas], sink: int = 3, ticks: int = 8, loop: bool = True) -> Sprite:
    """A sprite placed by a point `sink` pixels above the middle of its bottom edge."""
    return Sprite(frames, (frames[0].width // 2, frames[0].height - sink), ticks, loop)


def centred(frames: list[Canvas], ticks: int = 8, loop: bool = True) -> Sprite:
    return Sprite(frames, (frames[0].width // 2, frames[0].height // 2), ticks, loop)


def _pack(frames: list[Canvas]) -> tuple[Canvas, dict[Canvas, list[int]]]:
    places: dict[Canvas, list[int]] = {}
    x = y = shelf = 0
    for frame in dict.fromkeys(frames):
        if x + frame.width > SHEET_WIDTH:
            x, y, shelf = 0, y + shelf, 0
        places[frame] = [x, y, frame.width, frame.height]
        x, shelf = x + frame.width, max(shelf, frame.height)
    page = Canvas(SHEET_WIDTH if y else x, y + shelf)
    for frame, (left, top, _, _) in places.items():
        page.stamp(frame, left, top)
    return page, places


def write_sheet(stem: Path, sprites: Sprites) -> None:
    page, places = _pack([frame for sprite in sprites.values() for frame in sprite.frames])
    lines = ["# Built by tools/art/build.py.", "[sprites]"]
    for name, sprite in sprites.items():
        fields = [f"origin = {list(sprite.origin)}"] if any(sprite.origin) else []
        if len(sprite.frames) > 1:
            fields += [f"ticks = {sprite.ticks}"] + ([] if sprite.loop else ["loop = false"])
        fields.append(f"rects = {[places[frame] for frame in sprite.frames]}")
        lines.append(f'"{name}" = {{ {", ".join(fields)} }}')
    stem.parent.mkdir(parents=True, exist_ok=True)
    page.image().save(stem.with_suffix(".png"), optimize=True)
    stem.with_suffix(".toml").write_text("\n".join(lines) + "\n")
