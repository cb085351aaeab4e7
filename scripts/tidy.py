"""Runs clang-tidy on a build's units, skipping those that passed before with the same inputs."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent


def fingerprint(unit: dict[str, str], settings: bytes) -> str:
    """Hashes the command and the project's files that the unit reads, wherever the checkout lies."""
    command = shlex.split(unit["command"])
    output = command.index("-o")
    del command[output : output + 2]
    rule = subprocess.run([*command, "-MM"], cwd=unit["directory"], capture_output=True, text=True, check=False)
    inputs = shlex.split(rule.stdout.replace("\\\n", " "))[1:]
    parts = [settings, unit["command"].encode(), rule.stderr.encode()]
    parts += [Path(unit["directory"], name).read_bytes() for name in inputs]
    return hashlib.sha256(b"\0".join(parts).replace(bytes(ROOT), b"")).hexdigest()


def check(unit: dict[str, str], build: Path, cache: Path, settings: bytes) -> bool:
    stamp = cache / fingerprint(unit, settings)
    if stamp.exists():
        return True
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", str(build), unit["file"]]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build, cache, wanted = Path(sys.argv[1]), Path(sys.argv[2]), re.compile(sys.argv[3])
    cache.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    units = [
        unit
        for unit in json.loads((build / "compile_commands.json").read_text())
        if wanted.search(os.path.relpath(unit["file"], ROOT))
        and not re.search(r"mocs_compilation|qrc_|_resources_|/pch_|/empty\.cpp", unit["file"])
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: check(unit, build, cache, settings), units))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} units are clean")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
