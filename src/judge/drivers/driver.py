"""Usage: driver.py ENTRY ANSWERS N...  With no arguments, it only checks the syntax."""

from __future__ import annotations

import builtins
import sys
import time

FILE = "solution.py"
# LeetCode offers these modules, and the names in the first group. Later ones win a clash.
OPENED = ["typing", "string", "copy", "operator", "math", "bisect", "heapq", "itertools", "functools", "collections"]
IMPORTED = [*OPENED, "re", "sys"]
LOADING = "\nThis was while loading the file. Tests and input belong under `if __name__ == '__main__':`."


def source() -> str:
    with open(FILE, encoding="utf-8") as file:
        return file.read()


def check_syntax() -> None:
    try:
        compile(source(), FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        sys.exit(f"{FILE}:{error.lineno}: {type(error).__name__}: {error.msg}")
    except (MemoryError, RecursionError):
        sys.exit(f"{FILE}: the code is nested too deeply")


def load() -> object:
    solution = sys.modules["solution"] = type(sys)("solution")
    names = vars(solution)
    for module in map(__import__, OPENED):
        public = getattr(module, "__all__", dir(module))
        names.update({name: getattr(module, name) for name in public if not hasattr(builtins, name)})
    names.update({name: __import__(name) for name in IMPORTED}, __file__=FILE)
    exec(compile(source(), FILE, "exec", dont_inherit=True), names)  # noqa: S102
    return solution


def call(solution: object, entry: str, n: int) -> object:
    *classes, function = entry.split(".")
    for name in classes:
        solution = getattr(solution, name)()
    return getattr(solution, function)(n)


def user_line(error: BaseException) -> str:
    place, frame = "", error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == FILE:
            place = f"{FILE}:{frame.tb_lineno}"
        frame = frame.tb_next
    return place


def main(entry: str, answers: str, *sizes: str) -> None:
    sys.argv[:] = [FILE]
    with open(answers, "a", encoding="utf-8", errors="replace", buffering=1) as channel:
        stage = LOADING
        try:
            solution = load()
            stage = ""
            for n in sizes:
                started = time.perf_counter_ns()
                answer = call(solution, entry, int(n))
                nanos = time.perf_counter_ns() - started
                channel.write(f"answer {nanos} " + repr(answer).replace("\n", " ") + "\n")
        except BaseException as error:  # noqa: BLE001
            channel.write(f"error {[f'{type(error).__name__}: {error}{stage}', user_line(error)]!r}\n")


if len(sys.argv) == 1:
    check_syntax()
else:
    main(*sys.argv[1:])
