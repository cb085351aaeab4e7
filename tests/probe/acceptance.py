"""Puts the probe through its paces on a real NVIDIA GPU, beside PyTorch's copy and cuBLAS in the same run.

Usage: python3 tests/probe/acceptance.py [--clean-runs N] [--guard-runs N] [--only PART,...]
Needs nvcc, PyTorch and an idle GPU. Exits with 1 if a target is missed.
"""

import argparse
import contextlib
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src" / "probe"
PEERS = """
import json, statistics, time, torch

def rate(work, operation):
    # Each of three rounds lasts half a second, like the probe's, so that both meet the same power limit.
    rates = []
    for _ in range(4):
        torch.cuda.synchronize()
        start, count = time.perf_counter(), 0
        while time.perf_counter() - start < 0.5:
            for _ in range(10):
                operation()
            torch.cuda.synchronize()
            count += 10
        rates.append(work * count / (time.perf_counter() - start))
    return statistics.median(rates[1:])

source = torch.randint(0, 2**62, (2**29,), device="cuda")
target = torch.empty_like(source)
a, b = (torch.randn(8192, 8192, device="cuda", dtype=torch.float16) for _ in range(2))
copy = rate(2 * 8 * source.numel(), lambda: target.copy_(source))
product = rate(2 * 8192**3, lambda: a @ b)
a, b = (torch.randint(-2, 3, (8192, 8192), device="cuda").half() for _ in range(2))
print(json.dumps({"copy": copy, "random": product, "integers": rate(2 * 8192**3, lambda: a @ b)}))
"""
QUIET = ("pass", "skipped", "warning", "quirk")
HOG = "held = torch.empty(int(0.9 * torch.cuda.mem_get_info()[1]), dtype=torch.uint8, device='cuda')"
BUSY = "held = torch.randn(4096, 4096, device='cuda', dtype=torch.float16)"
missed = []


def expect(met, text):
    print(("ok    " if met else "MISSED"), text, flush=True)
    if not met:
        missed.append(text)


class Run:
    def __init__(self, *arguments):
        start = time.monotonic()
        output = subprocess.run(["bash", SOURCE / "run.sh", *arguments], stdout=subprocess.PIPE, text=True).stdout
        self.seconds = time.monotonic() - start
        self.read(output)

    def read(self, output):
        records = [json.loads(line) for line in output.splitlines()]
        self.last = {record["type"]: record for record in records}
        self.checks = {r["check"]: r for r in records if r["type"] == "check" and r.get("gpu", 0) == 0}
        self.verdict = self.last["verdict"]["verdict"]
        self.alarms = {name: r for name, r in self.checks.items() if r["outcome"] not in QUIET}


class GuardRun(Run):
    """The guard as a job on one node starts it. There is no Slurm, so it cannot move the job."""

    def __init__(self, folder, fault=""):
        job = {"SLURM_JOB_ID": "1", "SLURMD_NODENAME": "n1", "SLURM_GPUS_ON_NODE": "1", "OUTRIGGER_PROBE_INJECT": fault}
        start = time.monotonic()
        process = subprocess.run(
            ["bash", "-p", SOURCE / "guard.sh", folder], env=os.environ | job, capture_output=True, text=True
        )
        self.seconds = time.monotonic() - start
        self.commands, self.said = process.stdout, process.stderr
        (result,) = Path(folder, "results").iterdir()
        self.action = result.name.rpartition("-")[2]
        self.read(result.read_text())
        result.unlink()


@contextlib.contextmanager
def neighbour(start, work):
    code = f"import time, torch\n{start}\nprint(flush=True)\nwhile True: {work}"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        time.sleep(1)
        try:
            yield process.pid
        finally:
            process.kill()


def neighbours(folder):
    for cause, start, work in (("occupied", HOG, "time.sleep(1)"), ("busy", BUSY, "held @ held")):
        with neighbour(start, work) as process:
            for level, run in (("quick level", Run()), ("guard", GuardRun(folder))):
                found = run.checks["neighbours"]
                named = process in [each["id"] for each in found.get("processes", [])]
                met = run.verdict == "suspect" and found.get("cause") == cause and named
                expect(met, f"the {level} finds a neighbour: {found['detail']} Speed: {run.checks['speed']['detail']}")
            shared = Run("--shared")
            expect(shared.verdict == "no-fault-found", f"that is no finding on a shared GPU {shared.alarms}")
    expect(GuardRun(folder).action == "passed", "the guard passes just after the neighbour has been killed")


def guard_runs(folder, count):
    runs = [GuardRun(folder) for _ in range(count)]
    for name, check in runs[0].checks.items():
        print(f"       {name:14} {check['outcome']:8} {check.get('seconds', '')!s:8} {check.get('rate', '')}")
    alarms = [(run.action, run.said) for run in runs if run.action != "passed" or run.commands or run.said]
    expect(not alarms, f"{count} runs of the guard raise no alarm {alarms[:1] or ''}")
    seconds = sorted(run.seconds for run in runs)
    expect(seconds[-1] <= 2, f"the guard takes {statistics.median(seconds):.2f} s, and at most {seconds[-1]:.2f} s")


def clean_runs(count):
    peers = json.loads(subprocess.check_output([sys.executable, "-c", PEERS]))
    runs = [Run() for _ in range(count)]
    print(runs[0].last["gpu"], runs[0].checks["condition"], runs[0].checks["neighbours"], sep="\n")
    for name, check in runs[0].checks.items():
        print(f"       {name:14} {check['outcome']:8} {check.get('seconds', '')!s:8} {check.get('rate', '')}")
    soak = Run("--soak", "30")
    cycles = soak.checks["copy"]["seconds"] / runs[0].checks["copy"]["seconds"]
    expect(soak.verdict == "no-fault-found" and cycles > 2, f"a 30 s soak passes, in {soak.seconds:.0f} s")
    alarms = [run.alarms for run in runs if run.verdict != "no-fault-found"]
    expect(not alarms, f"{count} clean runs raise no alarm {alarms[:1] or ''}")
    slowest = max(run.seconds for run in runs)
    expect(slowest <= 5, f"the slowest quick level took {slowest:.1f} s")
    units = runs[0].last["gpu"]["units"]
    reached = min(run.last["gpu-verdict"]["unitsReached"] for run in runs)
    expect(reached == units, f"every check reached {reached} of {units} units")
    coverage = min(run.checks["memory"]["bytes"] / run.checks["memory"]["freeBytes"] for run in runs)
    expect(coverage >= 0.9, f"the memory check covers {coverage:.1%} of free memory")
    memory, matrix = (statistics.median(run.checks[name]["rate"] for run in runs) for name in ("memory", "matrix-fp16"))
    copy, cublas = peers["copy"], max(peers["random"], peers["integers"])
    expect(memory >= copy, f"memory: {memory / 1e12:.2f} TB/s, {memory / copy:.0%} of a copy's {copy / 1e12:.2f}")
    expect(
        matrix >= 0.9 * cublas,
        f"fp16: {matrix / 1e12:.0f} TFLOP/s, {matrix / cublas:.0%} of cuBLAS's better rate "
        f"({peers['random'] / 1e12:.0f} on random data, {peers['integers'] / 1e12:.0f} on small integers)",
    )


def planted(fault, check, verdict, *arguments, **fields):
    judge_planted(Run("--inject", fault, *arguments), fault, check, verdict, fields)


def judge_planted(run, fault, check, verdict, fields):
    found = run.checks[check]
    others = [name for name, record in run.alarms.items() if name != check and record["cause"] != "not-reached"]
    placed = all(found.get(key) == value for key, value in fields.items())
    met = run.verdict == verdict and placed and not others and found["injected"]
    expect(met, f"{fault}: {run.verdict}, {fields if met else (found, others)}")


def planted_faults(folder):
    unit = {"cause": "unit", "lanes": [5], "bits": [0]}
    for fault, check, fields in (
        ("bit,unit=17", "matrix-fp16", unit | {"faultyUnits": [17]}),
        ("bit,check=matrix-fp8,unit=131", "matrix-fp8", unit | {"faultyUnits": [131]}),
        ("bit,check=fp32,unit=2,lane=31,bit=9", "fp32", {"faultyUnits": [2], "lanes": [31], "bits": [9]}),
        ("bit,check=memory,unit=9", "memory", {"cause": "unit", "faultyUnits": [9]}),
        ("nan,check=matrix-bf16,unit=11,lane=0", "matrix-bf16", {"faultyUnits": [11], "lanes": [0], "nan": True}),
        ("stuck,address=0x12345678,bit=41", "memory", {"cause": "address", "address": "0x12345678", "bits": [41]}),
        ("alias,address=0x2000,bit=29", "memory", {"cause": "address", "address": "0x2000", "aliasOf": "0x20002000"}),
    ):
        planted(fault, check, "fault", **fields)
        run = GuardRun(folder, fault)
        judge_planted(run, "the guard, " + fault, check, "fault", fields)
        if (run.action, run.commands) != ("stopped", "exit 1\n"):
            expect(False, f"the guard ends the job: {run.action}, {run.commands}")
    planted("hang,check=fp64", "fp64", "fault", "--deadline", "5", cause="hang", repeated=True)


def pytorch():
    run = Run("--python", sys.executable)
    linear = run.checks.get("torch-linear", {})
    same_gpu = linear.get("uuid") == run.last["gpu"]["uuid"]
    expect(run.verdict == "no-fault-found" and same_gpu, f"PyTorch passes: {run.alarms or linear}")
    planted("batch", "torch-linear", "suspect", "--python", sys.executable, cause="shape", rightBatches=[1, 2])


def older_gpus(folder):
    """Runs the matrix instructions of Volta, Turing and Ada, which later GPUs keep."""
    for arch in ("700", "750", "890"):
        program = f"{folder}/probe-{arch}"
        flags = ["-x", "cu", "-std=c++17", "-O2", "--fmad=false", "-arch=sm_90", f"-DPROBE_CUDA_ARCH={arch}", "-ldl"]
        subprocess.run(["nvcc", *flags, SOURCE / "main.cpp", "-o", program], check=True)
        run = Run("--binary", program)
        fp8 = "pass" if arch == "890" else "skipped"
        ran = run.checks["matrix-fp16"]["outcome"] == "pass" and run.checks["matrix-fp8"]["outcome"] == fp8
        expect(run.verdict == "no-fault-found" and ran, f"the sm_{arch[:2]} matrix path passes {run.alarms or ''}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clean-runs", type=int, default=20)
    parser.add_argument("--guard-runs", type=int, default=300)
    parser.add_argument("--only", default="clean,guard,faults,neighbours,pytorch,older")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        start = time.monotonic()
        program = subprocess.check_output(["bash", SOURCE / "build.sh"], text=True).strip()
        Path(folder, "programs").mkdir()
        Path(folder, "programs", f"{SOURCE.name}-nvidia-{platform.machine()}").write_text(program + "\0\0")
        print(f"built in {time.monotonic() - start:.0f} s")
        parts = {
            "clean": lambda: clean_runs(options.clean_runs),
            "guard": lambda: guard_runs(folder, options.guard_runs),
            "faults": lambda: planted_faults(folder),
            "neighbours": lambda: neighbours(folder),
            "pytorch": pytorch,
            "older": lambda: older_gpus(folder),
        }
        for part in options.only.split(","):
            parts[part]()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
