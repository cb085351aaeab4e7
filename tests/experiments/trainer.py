"""Counts steps, and on SIGUSR1 saves its place and exits with 0. It ends by itself in the stretch that it is told."""

import os
import signal
import sys
import time
from pathlib import Path

name = os.environ.get("SLURM_PROCID", "0")
stretch = os.environ["OUTRIGGER_STRETCH"]
checkpoint = Path("checkpoint-" + name)
step = int(checkpoint.read_text()) if checkpoint.exists() and "--forgets" not in sys.argv else 0


def save(*_):
    checkpoint.write_text(str(step))
    with open("signals", "a") as signals:
        print(stretch + ":" + name, file=signals)
    time.sleep(1)
    sys.exit(0)


signal.signal(signal.SIGUSR1, save)
# A data loader's worker inherits the handler, and must not save too.
if os.fork() == 0:
    os.close(1)
    os.close(2)
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(0)
for _ in range(3):
    step += 1
    print(f"step {step} loss {1 / step:.3f}")
if stretch != sys.argv[1]:
    Path(f"ready-{stretch}-{name}").touch()
    time.sleep(900)
