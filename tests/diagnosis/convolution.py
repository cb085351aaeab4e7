"""Stands in for a program that uses MIOpen: it writes a real SQLite cache, and words a failure as MIOpen does."""

import os
import sqlite3
import sys
from pathlib import Path

folder = Path(os.environ.get("MIOPEN_USER_DB_PATH", os.environ["TMPDIR"]))
print("Stand-in for MIOpen on", os.environ["SLURMD_NODENAME"], "with", sys.argv[1:], flush=True)
try:
    with sqlite3.connect(folder / "gfx90a6e.ukdb") as cache:
        cache.execute("CREATE TABLE IF NOT EXISTS kern_db (kernel_name TEXT)")
        cache.execute("INSERT INTO kern_db VALUES ('naive_conv')")
except sqlite3.OperationalError as error:
    print("MIOpen Error: Internal error while accessing SQLite database:", error, file=sys.stderr)
    print("\n".join(f"cleaning up {step}" for step in range(40)), file=sys.stderr)
    raise RuntimeError("miopenStatusInternalError") from None
print("convolution finished")
