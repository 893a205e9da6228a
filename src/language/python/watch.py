"""The probes of a watched run. They do nothing until `start` is called."""

from __future__ import annotations

import os
from typing import TypeVar

T = TypeVar("T")

log = focus = -1
most_lines = most_steps = lines = steps = rounds = frames = 0
steering = ""
seen: set[tuple[int, bool]] = set()


def start() -> None:
    global log, most_lines, most_steps, focus, steering
    *numbers, steering = os.environ["NQUEENS_WATCH"].split(" ")
    most_lines, most_steps, focus = map(int, numbers)
    log = os.open("watched.log", os.O_WRONLY | os.O_APPEND)


def write(text: str) -> bool:
    if log >= 0 and lines <= most_lines:
        os.write(log, text.encode(errors="replace"))
    return False


def stop(reason: str) -> None:
    os.write(log, reason.encode())
    os._exit(0)


def mark(probe: object) -> bool:
    global lines
    lines += log >= 0
    return write(f"\n{probe}")


def enter(probe: int) -> int:
    global frames
    frames += 1
    mark(probe)
    show(frames)
    return frames


def begin(probe: int) -> bool:
    global rounds, steps
    if log >= 0 and rounds == focus:
        stop("")
    rounds, steps = rounds + (log >= 0), 0
    return mark(probe)


def skips() -> bool:
    return log >= 0 and steering != "" and steering[rounds - 1 : rounds] != "1"


def asks(probe: int) -> bool:
    return rounds == focus and not mark(probe)


def show(value: object) -> bool:
    return write("\t" + " ".join(repr(value)[:400].split()))


def test(probe: int, echo: int, value: T) -> T:
    global steps
    if log < 0:
        return value
    steps += 1
    if steps > most_steps:
        stop("\nspin")
    holds = bool(value)
    if echo + holds >= 2 or rounds == focus or (probe, holds) not in seen:
        seen.add((probe, holds))
        mark(f"{probe}={holds:d}")
    return value
