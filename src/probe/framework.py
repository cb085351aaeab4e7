"""Checks the user's own PyTorch and TensorFlow, each GPU in its own process. Prints the probe's JSON lines.

This file only supervises, so that a framework that hangs or crashes cannot take the report with it.
"""

from __future__ import annotations

import argparse
import importlib.util
import json
import math
import os
import queue
import socket
import subprocess
import sys
import threading
import time
from typing import Any, Dict

Record = Dict[str, Any]

TORCH_CHECKS = ("torch-linear", "torch-conv")
WORKER_MARK = "outrigger-worker "
VERDICTS = {"suspect": "suspect", "could-not-run": "incomplete", "software": "incomplete", "void": "incomplete"}


def parse_shape(text: str) -> tuple[int, ...]:
    shape = tuple(int(part) for part in text.split(","))
    if len(shape) != 3 or min(shape) < 1 or math.prod(sorted(shape)[1:]) > 2**27:
        raise argparse.ArgumentTypeError("a shape is BATCH,IN,OUT, with at most 2^27 values in any matrix")
    return shape


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Checks nn.Linear and a convolution on every visible GPU.")
    parser.add_argument("--shape", type=parse_shape, action="append", default=[], metavar="BATCH,IN,OUT")
    parser.add_argument("--deadline", type=int, default=300, metavar="SECONDS")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--node", default=socket.gethostname())
    parser.add_argument("--inject", default="", metavar="batch[,gpu=N|all]")
    parser.add_argument("--emulated", action="store_true", help="use the CPU, for tests and the demo")
    parser.add_argument("--worker", help=argparse.SUPPRESS)
    return parser.parse_args()


def result(check: str, outcome: str, cause: str, detail: str, **evidence: Any) -> Record:
    record = {"type": "check", "check": check, "outcome": outcome, "detail": detail, **evidence}
    return {**record, "cause": cause} if cause else record


def send(record: Record) -> None:
    # The mark distinguishes records from whatever the frameworks print.
    print("\n" + WORKER_MARK + json.dumps(record), flush=True)


def first_line(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".strip().splitlines()[0][:300]


def work_on_tensorflow() -> None:
    try:
        found = len(importlib.import_module("tensorflow").config.list_physical_devices("GPU"))
    except Exception as error:  # A broken installation can raise anything.
        send(result("tensorflow", "warning", "runtime-error", f"TensorFlow does not load. {first_line(error)}"))
        return
    if found:
        send(result("tensorflow", "pass", "", f"GPUs that TensorFlow sees: {found}.", found=found))
    else:
        send(result("tensorflow", "warning", "no-gpu", "TensorFlow sees no GPU. Is it a GPU build?", found=0))


def count_emulated_gpus() -> int:
    return len((os.environ.get("ROCR_VISIBLE_DEVICES") or os.environ.get("CUDA_VISIBLE_DEVICES") or "").split(","))


def work_on_torch(options: argparse.Namespace) -> None:
    gpu = int(options.worker)
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    try:
        import torch_checks

        found = count_emulated_gpus() if options.emulated else torch_checks.count_gpus()
    except Exception as error:  # A broken installation can raise anything.
        send(result("torch", "could-not-run", "runtime-error", f"PyTorch does not load. {first_line(error)}"))
        return
    version = torch_checks.version()
    if not found:
        send(result("torch", "could-not-run", "no-gpu", f"PyTorch {version} sees no GPU. Is it a GPU build?", found=0))
        return
    if gpu == 0:
        send(result("torch", "pass", "", f"GPUs that PyTorch {version} sees: {found}.", found=found, version=version))

    kind, *keys = options.inject.split(",")
    target = dict(key.partition("=")[::2] for key in keys).get("gpu", "0")
    device = "cpu" if options.emulated else f"cuda:{gpu}"
    identity: Record = {"gpu": gpu}
    for check in TORCH_CHECKS:
        try:
            identity.update(torch_checks.identify(device))
            send({"type": "begin", "check": check, **identity})
            comparison = torch_checks.Comparison(device, options.seed, kind == "batch" and target in ("all", str(gpu)))
            cases = torch_checks.linear_cases(options.shape) if check == "torch-linear" else torch_checks.conv_cases()
            outcome, cause, detail, evidence = comparison.run(cases)
            send(result(check, outcome, cause, detail, **identity, **evidence))
        except Exception as error:  # The GPU libraries can raise anything too.
            send(result(check, "could-not-run", "runtime-error", first_line(error), **identity))


class Supervisor:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.inbox: queue.Queue[tuple[str, Record | None]] = queue.Queue()
        self.workers: dict[str, subprocess.Popen[str]] = {}
        self.results: dict[tuple[int | None, str], Record] = {}
        self.identities: dict[int, Record] = {}

    def emit(self, record: Record) -> None:
        emulated, injected = self.options.emulated, bool(self.options.inject)
        line = {"v": 1, "type": "", "node": self.options.node, "emulated": emulated, "injected": injected, **record}
        if record["type"] == "check":
            self.results[record.get("gpu"), record["check"]] = record
            line["detail"] = "[emulated] " * emulated + "[injected] " * injected + record["detail"]
        print(json.dumps(line, separators=(",", ":")), flush=True)

    def start(self, task: str) -> None:
        command = [sys.executable, os.path.abspath(__file__), *sys.argv[1:], "--worker", task]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, errors="replace")
        self.workers[task] = process

        def listen() -> None:
            for line in process.stdout or ():
                if line.startswith(WORKER_MARK):
                    self.inbox.put((task, json.loads(line[len(WORKER_MARK) :])))
            self.inbox.put((task, None))

        threading.Thread(target=listen, daemon=True).start()

    def receive(self, record: Record) -> None:
        self.emit(record)
        if "gpu" in record:
            self.identities[record["gpu"]] = {key: record[key] for key in ("gpu", "uuid", "pci") if key in record}
        # The first worker counts the GPUs, which saves one slow import.
        if record["check"] == "torch" and record["outcome"] == "pass":
            for gpu in range(1, record["found"]):
                self.start(str(gpu))

    def end(self, task: str, cause: str) -> None:
        """Ends a worker, and accounts for the checks that it left unanswered."""
        self.workers.pop(task).kill()
        detail = "It did not finish before the deadline." if cause == "hang" else "Its process died."
        first = "tensorflow" if task == "tensorflow" else "torch"
        if (None, first) not in self.results:
            self.emit(result(first, "warning" if first == "tensorflow" else "could-not-run", cause, detail))
        elif first == "torch" and self.results[None, first].get("found"):
            identity = self.identities.get(int(task), {"gpu": int(task)})
            for check in TORCH_CHECKS:
                if (int(task), check) not in self.results:
                    self.emit(result(check, "could-not-run", cause, detail, **identity))

    def blame_software(self) -> None:
        wrong = [record for record in self.results.values() if record.get("cause") == "shape"]
        for record in wrong:
            if sum(other["samples"] == record["samples"] for other in wrong) > 1:
                detail = "Two or more GPUs went wrong alike, which points to software. " + record["detail"]
                self.emit({**record, "outcome": "software", "cause": "alike", "detail": detail})

    def run(self) -> str:
        installed = {name for name in ("torch", "tensorflow") if importlib.util.find_spec(name)}
        for name, task in (("torch", "0"), ("tensorflow", "tensorflow")):
            self.emit({"type": "begin", "check": name})
            if name in installed:
                self.start(task)
            else:
                outcome = "skipped" if installed or name == "tensorflow" else "could-not-run"
                self.emit(result(name, outcome, "not-installed", f"{sys.executable} has no {name}."))

        deadline = time.monotonic() + self.options.deadline
        while self.workers:
            try:
                task, record = self.inbox.get(timeout=max(0.0, deadline - time.monotonic()))
            except queue.Empty:
                for task in list(self.workers):
                    self.end(task, "hang")
                break
            if record is None:
                self.end(task, "crash")
            else:
                self.receive(record)
        self.blame_software()

        outcomes = {record["outcome"] for record in self.results.values()}
        verdicts = {VERDICTS[outcome] for outcome in outcomes if outcome in VERDICTS}
        verdict = "incomplete" if verdicts else "no-fault-found"
        if "suspect" in verdicts and "void" not in outcomes:
            verdict = "suspect"
        self.emit({"type": "framework-summary", "verdict": verdict, "void": "void" in outcomes})
        return verdict


def main() -> int:
    options = parse_arguments()
    if options.worker == "tensorflow":
        work_on_tensorflow()
    elif options.worker:
        work_on_torch(options)
    else:
        return {"no-fault-found": 0, "incomplete": 3, "suspect": 4}[Supervisor(options).run()]
    return 0


if __name__ == "__main__":
    sys.exit(main())
