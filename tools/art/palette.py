"""The game's one palette. A colour is a single character, so that a picture can be typed."""

CLEAR = "."
SHADOW = "_"
INK = "k"

# Each line is a ramp from dark to light. Darks lean to violet and lights to yellow.
_RAMPS = """
k 1f1a2e  K 332a47
1 3d4466  2 586488  3 7f8fae  4 aebbd0  5 dde5ee  w fffaf0
6 54495a  7 7a6c73  8 a39590  9 cbbfae
D 17343a  F 1f5142  G 31754a  g 539a4e  l 72b255  L a5d26a
h 47603f  H 66804a  J 8a9f58
B 40282c  b 6b4032  n 96603c  N bd8650  t dcb074  T eed49c  c fbeecb
R 6e2440  r b03a48  e e0604f  o f09048  y f8c850  Y fff09a
a 8a6428  A c49434
U 1e3566  u 2a5a9c  i 3c88c4  I 68bce0  j b8ecf2
Q 1c4a54  q 286e6e  z 42a08c  Z 80d0b0
P 4a2c64  p 7a4a9a  v b07ac8  V e0b4e8
M c05a84  m f093ac  f fcd0d4
S d8946c  s f8cca4
""".split()

RGBA = {key: (*bytes.fromhex(rgb), 255) for key, rgb in zip(_RAMPS[::2], _RAMPS[1::2])}
RGBA[CLEAR] = (0, 0, 0, 0)
RGBA[SHADOW] = (*RGBA[INK][:3], 72)

# White at rising opacity, for the light pass, where the game tints it.
GLOW = "!$%&()*+"
RGBA |= {key: (255, 255, 255, 32 * step + 31) for step, key in enumerate(GLOW)}


def tone(ramp: str, brightness: float) -> str:
    """The colour of `ramp`, listed dark to light, for a brightness from 0 to 1."""
    return ramp[max(0, min(len(ramp) - 1, int(brightness * len(ramp))))]
