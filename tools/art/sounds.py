"""The sound effects. Tunes keep to C major, so that any two may overlap."""

from synth import METAL, PURE, REEDY, Sound, glide, mix, noise, tune

FAINT, QUIET, NORMAL, LOUD = 0.1, 0.22, 0.38, 0.55


def _knock(pitch: float, seconds: float = 0.08) -> Sound:
    return mix(glide(pitch * 1.6, pitch, seconds), noise(pitch * 9, pitch * 3, seconds / 2))


def sounds() -> dict[str, tuple[Sound, float]]:
    """Each sound with its peak level."""
    growl = mix(glide(150, 62, 1.0, REEDY), glide(159, 66, 1.0, REEDY), noise(900, 200, 1.0, 0.2))
    bubbles = mix(glide(300, 700, 0.07, PURE), glide(420, 900, 0.06, PURE), gap=0.09)
    return {
        "bell": (tune("G4 G4", 0.35, 1.1, METAL), NORMAL),
        "chop": (mix(_knock(210), _knock(150, 0.12), gap=0.03), NORMAL),
        "clink": (glide(1760, 1700, 0.14, METAL), QUIET),
        "defeat": (mix(noise(2600, 300, 0.3), tune("G5 E5 C6", 0.05, 0.14)), NORMAL),
        "door": (mix(noise(260, 520, 0.26, 0.05), _knock(80, 0.18), gap=0.16), NORMAL),
        "faint": (tune("E5 C5 A4 F4 E4", 0.17, 0.5), NORMAL),
        "fall": (glide(900, 160, 0.55, PURE), QUIET),
        "hit": (mix(glide(380, 110, 0.11, REEDY), noise(4200, 700, 0.08)), LOUD),
        "hurt": (mix(glide(440, 260, 0.1, REEDY), glide(300, 130, 0.18, REEDY), gap=0.06), LOUD),
        "keepsake": (
            mix(tune("C5 E5 G5 C6 B5 G5", 0.1, 0.4), tune("C5 G5 E6", 0.02, 0.9), gap=0.62),
            LOUD,
        ),
        "locked": (mix(_knock(170), _knock(140), gap=0.1), NORMAL),
        "menu_confirm": (tune("G5 C6", 0.06, 0.16), QUIET),
        "menu_move": (tune("E5", 0, 0.06), QUIET),
        "pickup": (tune("C6 G6", 0.055, 0.18), QUIET),
        "plate": (mix(_knock(110, 0.12), tune("C5", 0, 0.15), gap=0.05), NORMAL),
        "push": (noise(330, 220, 0.28, 0.06), QUIET),
        "quest": (tune("G4 C5 E5 G5", 0.09, 0.5), NORMAL),
        "rewind": (mix(tune("G5 E5 C5", 0.03, 0.24), noise(2400, 500, 0.3))[::-1], QUIET),
        "roar": (growl, LOUD),
        "shoot": (mix(glide(190, 520, 0.09), noise(1500, 3800, 0.08, 0.02)), NORMAL),
        "spark": (mix(glide(1400, 620, 0.18, PURE), glide(1430, 650, 0.18, PURE)), QUIET),
        "splash": (mix(noise(3600, 600, 0.36, 0.02), bubbles), NORMAL),
        "swing": (noise(900, 4200, 0.16, 0.06), QUIET),
        "switch": (mix(_knock(420, 0.04), _knock(260, 0.09), gap=0.07), NORMAL),
        "talk": (glide(392, 440, 0.04), FAINT),
        "tick": (glide(1250, 1050, 0.03, METAL), QUIET),
        "wire": (mix(_knock(360, 0.04), glide(330, 990, 0.13, REEDY), gap=0.03), QUIET),
    }
