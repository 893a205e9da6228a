"""Reports the first syntax error of the user's file, as a compiler would."""

import sys

FILE = "solution.py"

try:
    with open(FILE, encoding="utf-8") as file:
        compile(file.read(), FILE, "exec", dont_inherit=True)
except SyntaxError as error:
    sys.exit(f"{FILE}:{error.lineno}:{error.offset or 1}: {type(error).__name__}: {error.msg}")
except (MemoryError, RecursionError):
    sys.exit(f"{FILE}: the code is nested too deeply")
