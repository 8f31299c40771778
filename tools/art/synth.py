"""A tiny synthesiser. A sound is a list of samples from -1 to 1."""

import math
import struct
import wave
from collections.abc import Sequence
from pathlib import Path
from random import Random

RATE = 22050
ATTACK_SECONDS = 0.004

Sound = list[float]
Timbre = Sequence[tuple[float, float]]  # Partials: a multiple of the pitch, and its strength.

PURE: Timbre = ((1, 1),)
SOFT: Timbre = ((1, 1), (2, 0.2), (3, 0.12))
REEDY: Timbre = ((1, 1), (3, 0.33), (5, 0.2), (7, 0.1))
CHIME: Timbre = ((1, 1), (2, 0.25), (4, 0.12))
METAL: Timbre = ((1, 1), (2.76, 0.45), (5.4, 0.15))


def hertz(note: str) -> float:
    """The pitch of a natural note such as `C5`."""
    return 440 * 2 ** (("C D EF G A B".index(note[0]) - 9) / 12 + int(note[1]) - 4)


def _shaped(samples: Sound, attack: float) -> Sound:
    """Rises over `attack` seconds and dies away to nothing, so that neither end clicks."""
    count = len(samples)
    return [s * min(1, i / RATE / attack) * (1 - i / count) ** 2 for i, s in enumerate(samples)]


def glide(start: float, end: float, seconds: float, timbre: Timbre = SOFT) -> Sound:
    count, phase, samples = round(seconds * RATE), 0.0, []
    audible = [(n, level) for n, level in timbre if n * max(start, end) < RATE / 2]
    for index in range(count):
        phase += math.tau * start * (end / start) ** (index / count) / RATE
        samples.append(sum(level * math.sin(phase * n) for n, level in audible))
    return _shaped(samples, ATTACK_SECONDS)


def noise(start: float, end: float, seconds: float, attack: float = ATTACK_SECONDS) -> Sound:
    """Hiss through a low-pass filter that sweeps between two frequencies."""
    rng, count, first, second, samples = Random(0), round(seconds * RATE), 0.0, 0.0, []
    for index in range(count):
        ease = 1 - math.exp(-math.tau * start * (end / start) ** (index / count) / RATE)
        first += (rng.uniform(-1, 1) - first) * ease
        second += (first - second) * ease
        samples.append(2 * second / math.sqrt(ease))
    return _shaped(samples, attack)


def mix(*parts: Sound, gap: float = 0) -> Sound:
    """Plays the parts together, each starting `gap` seconds after the one before."""
    starts = [round(index * gap * RATE) for index in range(len(parts))]
    total = [0.0] * max(start + len(part) for start, part in zip(starts, parts))
    for start, part in zip(starts, parts):
        for index, sample in enumerate(part, start):
            total[index] += sample
    return total


def tune(notes: str, gap: float, ring: float, timbre: Timbre = CHIME) -> Sound:
    return mix(*(glide(hertz(note), hertz(note), ring, timbre) for note in notes.split()), gap=gap)


def write_wav(path: Path, sound: Sound, peak: float) -> None:
    gain = 32767 * peak / max(map(abs, sound))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *(round(s * gain) for s in sound)))
