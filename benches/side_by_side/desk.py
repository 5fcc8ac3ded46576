"""A private screen with one game on it, and what can be measured from outside."""

from __future__ import annotations

import mmap
import os
import signal
import subprocess
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from Xlib import XK, X, display
from Xlib.ext import xtest

OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications><application class="*" type="normal">
<decor>no</decor><maximized>yes</maximized><focus>yes</focus></application></applications></openbox_config>"""


@dataclass
class Load:
    """In cores."""

    whole: float
    main_thread: float


class Desk(ExitStack):
    def __init__(self, shader_cache: str, size: tuple[int, int] = (640, 480), is_managed: bool = True) -> None:
        """A window manager makes the game fill the screen."""
        super().__init__()
        width, height = size
        self.home = Path(self.enter_context(TemporaryDirectory()))
        self.env = {
            "PATH": os.environ["PATH"], "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home), "LANG": "C.UTF-8",
            "XDG_CACHE_HOME": shader_cache, "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null", "NO_AT_BRIDGE": "1",
        }
        screen = ["-screen", "0", f"{width}x{height}x24", "-fbdir", str(self.home), "-nocursor", "-noreset"]
        self.env["DISPLAY"] = ":" + self.first_line(["Xvfb", "-displayfd", "1", *screen])
        bus = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address=unix:path={self.home}/bus"]
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.first_line(bus)
        (self.home / "openbox.xml").write_text(OPENBOX)
        if is_managed:
            self.spawn(["openbox", "--config-file", "openbox.xml"])
        self.x = display.Display(self.env["DISPLAY"])
        self.callback(self.x.close)
        with open(self.home / "Xvfb_screen0", "rb") as dump:
            self.pixels = memoryview(mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ))[-4 * width * height :].cast("I")
        self.pid, self.width = 0, width
        time.sleep(0.6)

    def spawn(self, command: list[str], stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            command, env=self.env, cwd=self.home, stdout=stdout, stderr=subprocess.DEVNULL, start_new_session=True
        )

        def end() -> None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM if command[0] == "Xvfb" else signal.SIGKILL)
            process.wait()

        self.callback(end)
        return process

    def first_line(self, command: list[str]) -> str:
        output = self.spawn(command, subprocess.PIPE).stdout
        assert output is not None
        return output.readline().decode().strip()

    def sample(self) -> list[int]:
        return self.pixels[:: len(self.pixels) // 3200 | 1].tolist()

    def start(self, command: list[str]) -> float:
        """Milliseconds until the screen has four colours, and half a percent of it is not the commonest."""
        began = time.monotonic()
        self.pid = self.spawn(command).pid
        while len(colours := Counter(self.sample())) < 4 or max(colours.values()) > 0.995 * colours.total():
            if time.monotonic() - began > 30:
                raise RuntimeError(f"{command[0]} drew nothing")
            time.sleep(0.002)
        return (time.monotonic() - began) * 1000

    def resize(self, width: int, height: int) -> None:
        """Only where there is no window manager."""
        for window in self.x.screen().root.query_tree().children:
            window.configure(width=width, height=height)
        self.x.sync()

    def key(self, name: str, kind: int) -> None:
        xtest.fake_input(self.x, kind, self.x.keysym_to_keycode(XK.string_to_keysym(name)))
        self.x.flush()

    def do(self, steps: str) -> None:
        """Each word is a key's name, several joined by `+`, a click such as `45,175`, or a wait such as `1.5s`."""
        for step in steps.split():
            if step[0].isdigit() and step.endswith("s"):
                time.sleep(float(step[:-1]))
            elif "," in step:
                x, y = map(int, step.split(","))
                for kind, detail in (X.MotionNotify, 0), (X.ButtonPress, 1), (X.ButtonRelease, 1):
                    xtest.fake_input(self.x, kind, detail, x=x, y=y)
                    self.x.flush()
                    time.sleep(0.2)
            else:
                # Held for a moment, since some games poll the keys.
                for kind in X.KeyPress, X.KeyRelease:
                    for name in step.split("+"):
                        self.key(name, kind)
                    time.sleep(0.1)

    def answer_time(self, name: str) -> float:
        """Milliseconds from a tap of a key until a twentieth of the picture has changed."""
        before, began = self.sample(), time.monotonic()
        self.key(name, X.KeyPress)
        self.key(name, X.KeyRelease)
        while sum(a != b for a, b in zip(before, self.sample())) < len(before) / 20:
            if time.monotonic() - began > 2:
                raise RuntimeError(f"the key {name} changed little")
            time.sleep(0.0005)
        return (time.monotonic() - began) * 1000

    def load(self, seconds: float) -> Load:
        def spent() -> dict[str, int]:
            threads = Path(f"/proc/{self.pid}/task").iterdir()
            return {thread.name: int((thread / "schedstat").read_text().split()[0]) for thread in threads}

        before, began = spent(), time.monotonic()
        time.sleep(seconds)
        after, elapsed = spent(), (time.monotonic() - began) * 1e9
        used = {thread: (nanoseconds - before.get(thread, 0)) / elapsed for thread, nanoseconds in after.items()}
        return Load(sum(used.values()), used[str(self.pid)])

    def frame_costs(self, steps: str) -> list[float]:
        """The main thread's CPU milliseconds for each frame while the steps are done.

        In software, Quadcade gives each frame's bottom left pixel a new shade. Two frames between looks count as one.
        """
        clock, corner = Path(f"/proc/{self.pid}/task/{self.pid}/schedstat"), -self.width
        doing = Thread(target=self.do, args=[steps])
        shade, marks = self.pixels[corner], [int(clock.read_text().split()[0])]
        doing.start()
        while doing.is_alive():
            if shade != (shade := self.pixels[corner]):
                marks.append(int(clock.read_text().split()[0]))
            time.sleep(0.0005)
        return [(after - before) / 1e6 for before, after in pairwise(marks)]

    def moves(self) -> bool:
        before = self.pixels.tobytes()
        time.sleep(0.25)
        return before != self.pixels.tobytes()

    def private_memory(self) -> float:
        """In MiB."""
        lines = Path(f"/proc/{self.pid}/smaps_rollup").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith("Anonymous:")) / 1024
