"""Each command, on a small input, a large one, and one ten times as large."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import stages

Words = list[str | Path]


def cost(binary: str, words: Words, scratch: Path) -> str:
    """The least CPU time of three runs, on all cores together."""
    times = []
    for _ in range(3):
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir()
        process = subprocess.Popen([binary, *words], cwd=scratch, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise RuntimeError(f"{words[0]} failed on {str(words[1])[:80]}")
        times.append(usage.ru_utime + usage.ru_stime)
    return f"{min(times) * 1000:.0f}"


def report(binary: str, folder: Path) -> None:
    def sizes(game: str) -> list[Path]:
        return [stages.first(game), stages.large(game, folder, 81), stages.large(game, folder, 256)]

    def code(path: Path) -> str:
        return subprocess.run([binary, "share", path], check=True, capture_output=True, text=True).stdout.strip()

    def imported(path: Path) -> Path:
        subprocess.run([binary, "import", path, "--out", f"{path}-ron"], check=True, capture_output=True)
        return Path(f"{path}-ron")

    def row(name: str, inputs: list[Path], words: Callable[[Path], Words]) -> None:
        print("|", name, "|", " | ".join(cost(binary, words(path), folder / "scratch") for path in inputs), "|")

    sets = [stages.lbreakout_set(folder, levels) for levels in (10, 200, 2000)]
    packs = [imported(path) for path in sets]
    print("| CPU, ms | Small | Large | Ten times that |\n|---|--:|--:|--:|")
    row("`new`", [Path("new.ron")], lambda path: ["new", "bricks", path])
    for game in stages.GAMES:
        row(f"`check`, {game.title()}", sizes(game), lambda path: ["check", path])
    for game in stages.GAMES:
        row(f"`sim --seconds 10`, {game.title()}", sizes(game), lambda path: ["sim", path, "--seconds", "10"])
    small, large = stages.taxing(folder, 81), stages.taxing(folder, 256)
    for name in small:
        costs = [cost(binary, ["sim", size[name], "--seconds", "3"], folder / "scratch") for size in (small, large)]
        print(f"| `sim --seconds 3`, {name} | |", " | ".join(costs), "|")
    row("`share`", sizes("bricks"), lambda path: ["share", path])
    row("`unshare`", sizes("bricks"), lambda path: ["unshare", code(path)])
    row("`import` of a set", sets, lambda path: ["import", path, "--out", "out"])
    row("`check` of its folder", packs, lambda path: ["check", path])
    row("`check --solve` of it", packs, lambda path: ["check", path, "--solve"])
