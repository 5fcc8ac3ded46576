"""The slowest frame on each way through the program."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import stages
from desk import Desk

Figures = dict[str, list[float]]
SCREENS = [(640, 480), (1920, 1080)]


def own_stages(desk: Desk) -> Path:
    folder = desk.home / ".local/share/quadcade/levels"
    folder.mkdir(parents=True)
    return folder


def to_game(desk: Desk, binary: str, game: str) -> None:
    desk.start([binary])
    desk.do("2s" + " Right" * stages.GAMES.index(game))


def menus(desk: Desk, binary: str) -> Figures:
    desk.start([binary])
    return {
        "From the first picture to the menu": desk.frame_costs("3s"),
        "The daily challenge": desk.frame_costs("Down Return 2s"),
    }


def built_in(game: str, desk: Desk, binary: str) -> Figures:
    to_game(desk, binary, game)
    listing = desk.frame_costs("Return 1s" + " Down" * 12 + " Up" * 4)
    play = desk.frame_costs("Return 1s" + " Return" * 25 + " Escape Down Return 1s")
    return {f"{game.title()}: list, play, saves and new stages": listing + play}


def large(game: str, desk: Desk, binary: str) -> Figures:
    first = stages.large(game, own_stages(desk))
    paths = [first] + [shutil.copy(first, first.with_stem(str(copy))) for copy in range(5)]
    to_game(desk, binary, game)
    costs = desk.frame_costs("Return 1s End 1s Return 1s space 4s")
    for path in paths:
        path.write_text(path.read_text() + "\n")
    costs += desk.frame_costs("2s space 2s Escape Up Return 1s" + ("" if game == "bounce" else " Return 1s p 1s"))
    return {f"{game.title()}, large stage: list, play, reload and continue": costs}


def editor(game: str, desk: Desk, binary: str) -> Figures:
    desk.start([binary, "edit", str(stages.large(game, own_stages(desk)))])
    desk.do("1s")
    steps = "Right Down Return Right Return 0.5s Control_L+z 0.5s Control_L+s 0.5s F5 1s F5 1s"
    return {f"Editor, large {game.title()} stage: paint, undo, save and test": desk.frame_costs(steps)}


def crowded_editor(desk: Desk, binary: str) -> Figures:
    folder = own_stages(desk)
    for number in range(5000):
        (folder / f"{number}.ron").write_text('Bricks(grid: ["rrrr", "2222"])')
    to_game(desk, binary, "bricks")
    return {"Editor, a list of 5,000 stages": desk.frame_costs("Down Right Return 1s" + " Down" * 12 + " End 1s")}


def report(binary: str, cache: str, runs: int) -> None:
    """Each figure is the median of the runs' slowest frames."""
    ways: list[Callable[[Desk, str], Figures]] = [menus]
    ways += [partial(way, game) for way in (built_in, large) for game in stages.GAMES]
    ways += [partial(editor, game) for game in ("bricks", "snake", "tanks")] + [crowded_editor]
    for _ in range(3):  # Fills the driver's cache of shaders.
        with Desk(cache) as desk:
            menus(desk, binary)
    print("| Slowest frame, ms |", " | ".join(f"{w} x {h}" for w, h in SCREENS), "|\n|---|--:|--:|")
    for way in ways:
        rows: dict[str, list[str]] = {}
        for screen in SCREENS:
            tries = []
            for _ in range(runs):
                with Desk(cache, screen) as desk:
                    tries.append(way(desk, binary))
            for name in tries[0]:
                slowest = sorted(max(figures[name]) for figures in tries)
                rows.setdefault(name, []).append(f"{slowest[(runs - 1) // 2]:.1f}")
        for name, cells in rows.items():
            print("|", name, "|", " | ".join(cells), "|", flush=True)
