#!/usr/bin/env python3
"""Draws cost against entries as SVG, from the files that `keepsake-bench --json` wrote."""

import argparse
import json
from math import log10
from pathlib import Path

PANELS = {
    "frame": ("Main thread: 200 edits and a snapshot", ["map_copy", "fork", "no_saving"]),
    "commit": ("From snapshot to durable: 200 changes", ["whole_file", "lmdb", "sqlite"]),
}
OUR_COLOR = "#c2410c"
PEER_COLORS = ["#1d4ed8", "#0f766e", "#7e22ce", "#57534e"]
TIMES = ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s"]
SIZES = {1e3: "1,000", 2e4: "20,000", 1e6: "1 million", 1e7: "10 million"}
PANEL_WIDTH, HEIGHT = 450, 340
LEFT, RIGHT, TOP, BOTTOM = 65, 360, 45, 295


def x_of(entries: float) -> float:
    return LEFT + (RIGHT - LEFT) * log10(entries / min(SIZES)) / log10(max(SIZES) / min(SIZES))


def y_of(microseconds: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * log10(microseconds) / (len(TIMES) - 1)


def text(x: float, y: float, words: str, anchor: str = "start", color: str = "#292524") -> str:
    return f'<text x="{x:.0f}" y="{y + 4:.0f}" text-anchor="{anchor}" fill="{color}">{words}</text>'


def panel(title: str, peers: list[str], rows: list[dict]) -> list[str]:
    parts = [text(LEFT, 20, title), text((LEFT + RIGHT) / 2, BOTTOM + 32, "entries", "middle")]
    for power, label in enumerate(TIMES):
        y = y_of(10**power)
        parts += [f'<path d="M{LEFT} {y:.0f}H{RIGHT}" stroke="#e7e5e4"/>', text(LEFT - 8, y, label, "end")]
    parts += [text(x_of(entries), BOTTOM + 14, label, "middle") for entries, label in SIZES.items()]

    lines = [(peer, color, [row["peers"][peer] for row in rows]) for peer, color in zip(peers, PEER_COLORS)]
    lines.append(("Keepsake", OUR_COLOR, [row["ours"] for row in rows]))
    label_y = 0.0
    for name, color, costs in sorted(lines, key=lambda line: -line[2][-1]):
        points = " ".join(f"{x_of(row['entries']):.0f},{y_of(cost):.0f}" for row, cost in zip(rows, costs))
        width = 3.5 if color == OUR_COLOR else 1.5
        parts.append(f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}"/>')
        label_y = max(y_of(costs[-1]), label_y + 13)
        parts.append(text(RIGHT + 8, label_y, name, color=color))
    return parts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="+", type=Path)
    rows = [row for file in parser.parse_args().results for row in json.loads(file.read_text())]
    rows.sort(key=lambda row: row["entries"])
    width = PANEL_WIDTH * len(PANELS)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{HEIGHT}"', end=" ")
    print('font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="white"/>')
    for index, (case, (title, peers)) in enumerate(PANELS.items()):
        chosen = [row for row in rows if row["case"] == case and row["record"] == "plain"]
        print(f'<g transform="translate({index * PANEL_WIDTH})">', *panel(title, peers, chosen), "</g>", sep="\n")
    print("</svg>")


if __name__ == "__main__":
    main()
