"""The font: one sprite for each character, named `glyph.` and its code point in hexadecimal."""

import unicodedata

from canvas import Canvas
from grid_file import load
from sprite_sheet import Sprite, Sprites

HEADROOM = 3  # Rows above a capital, for its accent.
HEIGHT = HEADROOM + 9
LATIN = range(0xC0, 0x180)
SPACES = " \N{NO-BREAK SPACE}"

ABOVE = {
    "\N{COMBINING GRAVE ACCENT}": ("w..", ".w."),
    "\N{COMBINING ACUTE ACCENT}": ("..w", ".w."),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (".w.", "w.w"),
    "\N{COMBINING TILDE}": (".w.w", "w.w."),
    "\N{COMBINING MACRON}": ("...", "www"),
    "\N{COMBINING BREVE}": ("w..w", ".ww."),
    "\N{COMBINING DOT ABOVE}": ("...", ".w."),
    "\N{COMBINING DIAERESIS}": ("...", "w.w"),
    "\N{COMBINING RING ABOVE}": (".ww.", ".ww."),
    "\N{COMBINING DOUBLE ACUTE ACCENT}": (".w.w", ".w.w"),
    "\N{COMBINING CARON}": ("w.w", ".w."),
}
BELOW = {
    "\N{COMBINING CEDILLA}": (".w.", "ww."),
    "\N{COMBINING OGONEK}": (".w.", ".ww"),
}


def _accented(letter: Canvas, accent: str) -> Canvas:
    rows = (ABOVE | BELOW)[accent]
    mark = Canvas.painted(len(rows[0]), len(rows), lambda x, y: rows[y][x])
    width = max(letter.width, mark.width)
    crown = min(y for x, y in letter.points() if letter.is_solid(x, y))
    glyph = Canvas(width, HEIGHT).stamp(letter, (width - letter.width) // 2)
    top = crown - HEADROOM if accent in ABOVE else HEIGHT - mark.height
    return glyph.stamp(mark, (width - mark.width + 1) // 2, top)


def font() -> Sprites:
    glyphs = {
        character: picture.cropped(0, -HEADROOM, picture.width, HEIGHT)
        for character, (picture,) in load("font").items()
    }
    glyphs |= {space: Canvas(2, HEIGHT) for space in SPACES}
    glyphs["Ð"] = glyphs["Đ"]
    for character in map(chr, LATIN):
        letter, *accents = unicodedata.normalize("NFD", character)
        if accents:
            dotless = letter == "i" and accents[0] in ABOVE
            glyphs[character] = _accented(glyphs["ı" if dotless else letter], accents[0])
    return {f"glyph.{ord(key):x}": Sprite([glyph], (0, HEADROOM)) for key, glyph in glyphs.items()}
