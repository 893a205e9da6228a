"""Usage: driver.py ENTRY [N]. The entry `__main__` runs the file as a whole program.

With `-` for N it does so for each call, and answers with what the file printed.
"""

from __future__ import annotations
import __future__

import builtins
import io
import json
import os
import sys
import time
from types import CodeType, FrameType
from typing import Any, Callable, Iterable, Iterator  # noqa: UP035

FILE = "solution.py"
# LeetCode offers these modules, and the names in the first group. Later ones win a clash.
OPENED = "sys json random typing string copy operator math bisect heapq itertools functools collections"
IMPORTED = f"{OPENED} re array"
LOADING = "\nThis was while loading the file. Tests and input belong under `if __name__ == '__main__':`."
NOTEBOOK = "# This is a notebook, so it has `display`."
# Before 3.10, annotations such as `list[int] | None` fail when they are evaluated.
IS_OLD = sys.version_info < (3, 10)

steps = budget = 0
hits = [0] * 4096


class OutOfSteps(BaseException):
    pass


def step(counter: int) -> bool:
    global steps
    steps += 1
    hits[counter] += 1
    if steps > budget:
        raise OutOfSteps
    return True


def each(items: Iterable[object], count: Callable[[], bool]) -> Iterator[object]:
    for item in items:
        count()
        yield item


def start_counting() -> None:
    global steps, hits
    steps, hits = 0, [0] * len(hits)


def counted() -> str:
    last, total = 0, hits[0]
    while total < steps:
        last += 1
        total += hits[last]
    return ",".join(map(str, hits[: last + 1]))


def leetcode_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in map(__import__, OPENED.split()):
        public = getattr(module, "__all__", dir(module))
        names.update({name: getattr(module, name) for name in public if not hasattr(builtins, name)})
    names.update({name: __import__(name) for name in IMPORTED.split()})
    names.update(array=names["array"].array, nqueens_judge_step=step, nqueens_judge_each=each)
    return {name: value for name, value in names.items() if not name.startswith("_")}


def display(*values: object) -> None:
    for value in values:
        if value is not None:
            print(value)


def load_probes() -> Any:
    module = type(sys)("watch")
    with open("watch.py", encoding="utf-8") as file:
        exec(file.read(), vars(module))  # noqa: S102
    return module


def load(source: str, module_name: str, names: dict[str, Any]) -> object:
    module = sys.modules[module_name] = type(sys)(module_name)
    vars(module).update(names, __file__=FILE)
    if NOTEBOOK in source:
        vars(module).update(display=display)
    if "Sorted" in source:
        exec("try: from sortedcontainers import *\nexcept ImportError: pass", vars(module))  # noqa: S102
    defers_annotations = IS_OLD or "from __future__ import annotations" in source
    flags = __future__.annotations.compiler_flag if defers_annotations else 0
    code: CodeType = compile(source, FILE, "exec", flags, dont_inherit=True)
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as ending:
        if module_name != "__main__":
            raise
        if isinstance(ending.code, str):
            print(ending.code, file=sys.stderr)
    return module


def run_again(source: str, names: dict[str, Any], n: int) -> str:
    printed = io.StringIO()
    sys.argv[1:], sys.stdin, sys.stdout = [str(n)], io.StringIO(f"{n}\n\n\n"), printed
    load(source, "__main__", names)
    return json.dumps(printed.getvalue(), ensure_ascii=False)


def call(owner: object, entry: str, n: int) -> object:
    *classes, function = entry.split(".")
    for name in classes:
        owner = getattr(owner, name)()
    answer = getattr(owner, function)(n)
    is_listed = "NQUEENS_ANY_ITERABLE" in os.environ and isinstance(answer, (Iterator, set))
    return list(answer) if is_listed else answer


def literal(answer: object) -> str:
    def describe(value: Any) -> object:
        return value.tolist() if hasattr(value, "tolist") else f"<{type(value).__name__}>"

    if isinstance(answer, (list, tuple)):
        return json.dumps(answer, default=describe, ensure_ascii=False)
    return repr(answer).replace("\n", " ")


def bad_index(source: str, frame: FrameType, line: int) -> str:
    """Python names neither the index nor the length, so the line's subscripts are worked out again."""
    import ast

    def value(node: ast.AST) -> Any:
        text = ast.get_source_segment(source, node) or ""
        return eval(f"({text})", frame.f_globals, frame.f_locals)

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Subscript) and node.lineno == line:
            if any(isinstance(inner, ast.Call) for inner in ast.walk(node)):
                continue
            try:
                length, index = len(value(node.value)), value(node.slice)
                if not -length <= index < length:
                    return f": the index is {index}, and the length is {length}"
            except Exception:  # noqa: BLE001, S112
                continue
    return ""


def describe_error(error: BaseException, source: str, stage: str) -> str:
    last, trace = None, error.__traceback__
    while trace:
        last = trace if trace.tb_frame.f_code.co_filename == FILE else last
        trace = trace.tb_next
    message = f"{type(error).__name__}: {error}"
    if last and isinstance(error, IndexError) and not budget:
        message += bad_index(source, last.tb_frame, last.tb_lineno)
    return json.dumps([message + stage, f"{FILE}:{last.tb_lineno}" if last else ""], ensure_ascii=False)


def main(entry: str) -> None:
    global budget
    with open(FILE, encoding="utf-8") as file:
        variants = file.read().split("\0")
    numbers = [int(word) for word in os.environ["NQUEENS_CALLS"].split()]
    names, is_program = leetcode_names(), entry == "__main__"
    loaded = failed = module = None
    runs_again = sys.argv[1:] == ["-"]
    watch = names["nqueens_judge_watch"] = load_probes() if "NQUEENS_WATCH" in os.environ else None
    if watch and is_program:
        watch.start()
    with open(os.environ["NQUEENS_ANSWERS"], "a", encoding="utf-8", errors="replace", buffering=1) as answers:
        for start in range(0, len(numbers), 3):
            variant, n, budget = numbers[start : start + 3]
            if variant == failed:
                continue
            stage = "" if is_program else LOADING
            start_counting()
            try:
                if variant != loaded and not runs_again:
                    module, loaded = load(variants[variant], entry if is_program else "solution", names), variant
                # What the file does while it is loaded is no part of this call.
                if not is_program:
                    start_counting()
                    if watch:
                        watch.start()
                stage, started = "", time.perf_counter_ns()
                answer = None if is_program else call(module, entry, n)
                nanos = time.perf_counter_ns() - started
                text = run_again(variants[variant], names, n) if runs_again else literal(answer)
                record = f"answer {nanos} {counted()} {text}"
            except OutOfSteps:
                record, failed = f"spin {counted()}", variant
            except BaseException as error:  # noqa: BLE001
                record, failed = f"error {counted()} {describe_error(error, variants[variant], stage)}", variant
            answers.write(record + "\n")


entry_name = sys.argv.pop(1)
sys.argv[0] = FILE
main(entry_name)
