"""Tells which top-level modules this Python can import. It runs on Python 3.6.

find|import list [system | user=PATTERN | package=NAME]...: all outside the standard library, less the ones named.
find|import check MODULE...

"find" runs no code of theirs. "import" does import the installed packages, but never a loose script.
"""

import fnmatch
import glob
import importlib
import importlib.util
import itertools
import os
import pkgutil
import re
import signal
import site
import sys
from typing import List, Set

SECONDS_FOR_A_MODULE = 300


def say(text: str) -> None:
    os.write(1, b"\noutrigger: " + text.encode("ascii", "backslashreplace") + b"\n")


def lines_of(folder: str, pattern: str) -> List[str]:
    lines: List[str] = []
    for path in glob.glob(os.path.join(glob.escape(folder), pattern)):
        with open(path, errors="replace", encoding="utf-8") as file:
            lines += file.read().splitlines()
    return lines


def modules_of(folder: str, package: str) -> Set[str]:
    pattern = "".join(f"[{letter}{letter.upper()}]" if letter.isalnum() else "[-_.]" for letter in package) + "-*-info/"
    lines = lines_of(folder, pattern + "RECORD") + lines_of(folder, pattern + "top_level.txt")
    return {re.split("[/.,]", line)[0] for line in lines}


def candidates(dispensable: List[str]) -> List[str]:
    standard = os.path.dirname(os.__file__)
    found: Set[str] = set()
    for folder in sys.path:
        if folder in (standard, os.path.join(standard, "lib-dynload")):
            continue
        names = {module[1] for module in pkgutil.iter_modules([folder])}
        names.update(lines_of(folder, "*-info/top_level.txt"))
        for kind, _, value in (each.partition("=") for each in dispensable):
            if kind == "package":
                names -= modules_of(folder, value)
            elif kind == "user" and folder == site.getusersitepackages():
                names -= set(fnmatch.filter(names, value))
            elif kind == "system" and re.match("/usr/(local/)?lib", folder):
                names = set()
        found |= names
    return sorted(name for name in found if name.isidentifier() and not re.fullmatch("_.*|tests?", name))


def problem_with(name: str, imports: bool) -> str:
    try:
        spec = importlib.util.find_spec(name)
        if spec is None:
            return f"No module named '{name}'"
        if imports and re.search(r"-packages/.*/__init__\.py$", spec.origin or ""):
            importlib.import_module(name)
    except BaseException as error:
        return f"{type(error).__name__}: {error}".splitlines()[0][:200]
    return ""


def try_in_child(names: List[str], imports: bool) -> List[str]:
    """One answer for each name until one crashes or hangs."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        for name in names:
            signal.alarm(SECONDS_FOR_A_MODULE)
            os.write(writing, problem_with(name, imports).encode("ascii", "backslashreplace") + b"\n")
        os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        answers = [line.rstrip("\n") for line in itertools.islice(pipe, len(names))]
    os.waitpid(child, 0)
    return answers if len(answers) == len(names) else answers + ["It crashed or hung."]


def main(depth: str, action: str, *words: str) -> None:
    say("started")
    sys.path[:] = [folder for folder in sys.path if folder]
    sys.argv[1:] = []
    names = candidates(list(words)) if action == "list" else sorted(set(words))
    while names:
        for problem in try_in_child(names, depth == "import"):
            name = names.pop(0)
            say(f"cannot import {name}: {problem}" if problem else f"can import {name}")
    say("ended")


if __name__ == "__main__":
    main(*sys.argv[1:])
