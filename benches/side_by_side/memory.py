"""Private memory in a real window, over resizes and over long play."""

from __future__ import annotations

import random
import time

from desk import Desk


def over_resizes(name: str, command: list[str], cache: str) -> None:
    chance = random.Random(1)
    with Desk(cache, (1920, 1080), is_managed=False) as desk:
        desk.start(command)
        figures = []
        for resizes in 0, 200, 200, 200:
            for _ in range(resizes):
                desk.resize(chance.randrange(320, 1920), chance.randrange(240, 1080))
                time.sleep(0.04)
            desk.resize(640, 480)
            time.sleep(1.5)
            figures.append(f"{desk.private_memory():.1f}")
        print(f"{name}, MiB at 640 x 480 after 0, 200, 400 and 600 resizes:", ", ".join(figures), flush=True)


def over_play(command: list[str], cache: str, minutes: int) -> None:
    with Desk(cache) as desk:
        desk.start(command)
        for minute in range(1, minutes + 1):
            # A key keeps the menu's five bots playing.
            desk.do("Right 29.8s Left 29.8s")
            if not desk.moves():
                raise RuntimeError("the bots have stopped")
            if minute == 1 or minute % 10 == 0:
                print(f"MiB after {minute} minutes of the bots' play: {desk.private_memory():.1f}", flush=True)
