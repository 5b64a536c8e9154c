"""A program in a terminal of its own, for the tests and for the pictures in the docs."""

import subprocess
import tempfile
import time
from pathlib import Path
from typing import Mapping


class Tmux:
    def __init__(
        self, folder: Path, command: str, env: Mapping[str, str], size: tuple[int, int] = (80, 24)
    ) -> None:
        self.prefix = ["tmux", "-u", "-f", "/dev/null", "-S", tempfile.mktemp(dir=folder)]
        self.env = env
        self.run(
            "set", "-g", "status", "off", ";", "set", "-g", "escape-time", "0", ";",
            "new-session", "-d", "-x", str(size[0]), "-y", str(size[1]), "-c", str(folder), command,
        )

    def __enter__(self) -> "Tmux":
        return self

    def __exit__(self, *exception: object) -> None:
        subprocess.run([*self.prefix, "kill-server"], capture_output=True)

    def run(self, *args: str) -> str:
        return subprocess.check_output([*self.prefix, *args], env=self.env, encoding="utf-8")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.run("send-keys", key)
            if key == "Escape":
                time.sleep(0.3)  # Or the next key would be read as Alt and that key.

    def type(self, text: str) -> None:
        self.run("send-keys", "-l", "--", text)

    def screen(self, *options: str) -> str:
        return self.run("capture-pane", "-p", *options)

    def wait_for(self, text: str) -> str:
        """The screen, once it shows the text and has stopped moving."""
        deadline = time.monotonic() + 30
        last, same = "", 0
        while time.monotonic() < deadline:
            screen = self.screen()
            same = same + 1 if screen == last else 0
            if text in screen and same >= 2:
                return screen
            last = screen
            time.sleep(0.04)
        raise TimeoutError(f"{text!r} is not on the screen:\n{last}")
