"""Stages at the limits of the format, made by chance so that nothing is tuned to them."""

from __future__ import annotations

import random
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAMES = ["bricks", "snake", "stack", "tanks", "bounce"]


def first(game: str) -> Path:
    return next((ROOT / "levels" / game).glob("01*/01*"))


def grid(width: int, rows: list[tuple[str, str]]) -> str:
    """Each row is how it starts, and the tiles that the rest is picked from."""
    chance = random.Random(1)
    lines = (start + "".join(chance.choices(tiles, k=width - len(start))) for start, tiles in rows)
    return "grid: [\n" + "".join(f'"{line}",\n' for line in lines) + "]"


def large(game: str, folder: Path, side: int = 256) -> Path:
    """`side` is the grid's; Stack's well and Bounce's crowd are in proportion to it."""
    well = (max(4, 40 * side // 256), max(8, 60 * side // 256))
    fields = {
        "bricks": grid(side, [("", "roygcbp23*..")] * side),
        "snake": "goal: 500, food: 50, rivals: 5, " + grid(side, [(">", ".")] + [("", "#" + "." * 14)] * (side - 1)),
        "stack": grid(well[0], [("", ".")] * (well[1] // 2) + [(".", "IJLOSTZ.")] * (well[1] // 2)),
        "tanks": "enemies: [(Basic, 50), (Fast, 50)], "
        + grid(side, [("E..E..E", ".")] + [(".", "BBB#T~........")] * (side - 2) + [("1..H", ".")]),
        "bounce": f"balls: {10_000 * side**2 // 256**2}, radius: 2, collide: true",
    }
    path = folder / f"{game}-{side}.ron"
    path.write_text(f"{game.title()}({fields[game]})")
    return path


def lbreakout_set(folder: Path, levels: int) -> Path:
    chance = random.Random(1)

    def rows(tiles: str) -> str:
        return "".join("".join(chance.choices(tiles, k=14)) + "\n" for _ in range(18))

    path = folder / f"set-{levels}"
    path.write_text("".join(f"Level:\n\n{n}\nBricks:\n{rows('defghijk...')}Bonus:\n{rows('.')}" for n in range(levels)))
    return path
