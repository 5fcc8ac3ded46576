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
        "bounce": f"balls: {10_000 * side**2 // 256**2}, radius: {512 / side:.2f}, collide: true",
    }
    path = folder / f"{game}-{side}.ron"
    path.write_text(f"{game.title()}({fields[game]})")
    return path


def taxing(folder: Path, side: int) -> dict[str, Path]:
    """Stages that ask the most of one rule each, by that rule."""
    width, height, balls = max(4, 40 * side // 256), max(8, 60 * side // 256), 10_000 * side**2 // 256**2
    well, drops = grid(width, [("", ".")] * height), grid(side, [("", "wmbe*ovp")] * side).replace("grid", "drops")
    texts = {
        "a drop in every brick": f"Bricks(lives: 99, {grid(side, [('', 'roy23?%*')] * side)}, {drops})",
        "healing bricks": f"Bricks(lives: 99, drop_rate: 30, {grid(side, [('', '+')] * side)})",
        "constant poison": "Snake(lives: 99, poison_every: 0.01, " + grid(side, [(">", ".")] + [("", ".")] * (side - 1)) + ")",
        "a versus well": f"Stack(goal: Versus, {well})",
        "a heap of balls": f"Bounce(balls: {balls}, radius: {512 / side:.2f}, gravity: 600, elasticity: 60, collide: true)",
    }
    paths = {name: folder / f"{name.replace(' ', '-')}-{side}.ron" for name in texts}
    for name, text in texts.items():
        paths[name].write_text(text)
    return paths


def lbreakout_set(folder: Path, levels: int) -> Path:
    chance = random.Random(1)

    def rows(tiles: str) -> str:
        return "".join("".join(chance.choices(tiles, k=14)) + "\n" for _ in range(18))

    path = folder / f"set-{levels}"
    path.write_text("".join(f"Level:\n\n{n}\nBricks:\n{rows('defghijk...')}Bonus:\n{rows('.')}" for n in range(levels)))
    return path
