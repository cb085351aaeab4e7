"""The probe's real AMD machine code on the interpreter: clean, and with faults inside the arithmetic.

PROBE_ARCH names the target, and PROBE_ROCM a command that runs its arguments among another ROCm's files.
"""

import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from interpreter.listing import code_objects, listing
from support import SOURCE, Output, ProbeTest

ARCH = os.environ.get("PROBE_ARCH", "gfx90a")
ROCM = shlex.split(os.environ.get("PROBE_ROCM", ""))
LLVM = os.environ.get("PROBE_LLVM", "15")
FLOATS = {
    "gfx90a": "fp16 bf16 fp32 fp64",
    "gfx942": "fp16 bf16 tf32 fp32 fp64 fp8",
    "gfx950": "fp16 bf16 fp32 fp64 fp8",
}
MATRIX_CHECKS = ["matrix-" + name for name in FLOATS[ARCH].split()]


def run(*command):
    return subprocess.run([*ROCM, *command], check=True, stdout=subprocess.PIPE, text=True).stdout


class Interpreted(ProbeTest):
    @classmethod
    def setUpClass(cls):
        built = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, built)
        cls.program = run("bash", SOURCE / "build.sh", "--arch", ARCH, "--cache", built).strip()
        (built / "code").write_bytes(code_objects(cls.program)[ARCH])
        cls.listing = built / "listing"
        cls.listing.write_text(listing(built / "code", ARCH, lambda tool, *rest: run(f"llvm-{tool}-{LLVM}", *rest)))
        flags = ["-shared", "-fPIC", "-D__HIP_PLATFORM_AMD__", "-o", built / "properties.so"]
        run(f"clang++-{LLVM}", *flags, Path(__file__).resolve().parent / "interpreter" / "properties.cpp")
        cls.libraries = f"{built}/properties.so:{shutil.copy(os.environ['PROBE_INTERPRETER'], built)}"

    def interpret(self, **variables):
        command = [*ROCM, "env", f"LD_PRELOAD={self.libraries}", self.program, "--level", "least", "--deadline", "400"]
        return Output(self.execute(*command, INTERPRETER_LISTING=self.listing, **variables))

    def counters(self):
        """Both GPUs' error counters, as current drivers show them. Returns the variables that lead there."""
        for gpu in range(2):
            counters = self.open_folder(f"sys/bus/pci/devices/0000:c{gpu}:00.0/ras") / "aca_umc"
            counters.write_text("ue: 0\nce: 0\n")
        return {"OUTRIGGER_PROBE_SYSFS": self.folder / "sys", "INTERPRETER_COUNTERS": counters, "INTERPRETER_GPUS": 2}

    def test_a_sound_gpu_passes_with_every_canary(self):
        output = self.interpret()
        self.assertEqual((output.alarms(), output.gpu_verdicts), (set(), ["no-fault-found"]), output.errors)
        self.assertFields(output.of_type("gpu-verdict")[0], units=3, unitsReached=3)
        self.assertFields(output.of_type("gpu")[0], arch=ARCH, pci="0000:c0:00.0")
        for name in MATRIX_CHECKS:
            self.assertFields(output.check(name, 0), outcome="pass", canary="caught", fullMantissas=True)
        for name in "memory integer fp32 fp64 shared-memory shuffle atomics matrix-int8 tiny-scalar".split():
            self.assertFields(output.check(name, 0), outcome="pass", canary="caught")
        self.assertFields(output.check("tiny-fp16", 0), outcome="quirk" if ARCH == "gfx90a" else "pass")

    def assertSecondUnitFails(self, output, checks):
        self.assertEqual(output.alarms(), {(0, name) for name in checks}, output.errors)
        for name in checks:
            self.assertFields(output.check(name, 0), outcome="fail", cause="unit", faultyUnits=[1])

    def test_the_lowest_bit_of_every_result_is_stuck(self):
        self.assertSecondUnitFails(self.interpret(INTERPRETER_STUCK_RESULTS=1), MATRIX_CHECKS)

    def test_the_lowest_bit_of_wide_operands_is_stuck(self):
        self.assertSecondUnitFails(self.interpret(INTERPRETER_STUCK_OPERANDS=1), ["matrix-fp32", "matrix-fp64"])

    def test_a_unit_that_gets_no_work_is_no_pass(self):
        output = self.interpret(INTERPRETER_UNITS=1)
        self.assertEqual(output.gpu_verdicts, ["incomplete"])
        self.assertFields(output.check("memory", 0), outcome="could-not-run", cause="units-missed", unitsReached=1)

    def test_a_gpu_that_takes_its_neighbour_down_gets_the_blame(self):
        output = self.interpret(INTERPRETER_RESETS=2, **self.counters())
        self.assertEqual(output.gpu_verdicts, ["no-fault-found", "fault"])
        self.assertFields(output.check("integer", 1), outcome="fail", cause="crash", repeated=True)
        self.assertFields(output.check("ecc", 1), outcome="fail", newUncorrected=1)
        self.assertIn("stopped-with-peer", [record.get("cause") for record in output.checks.values()])

    def test_an_error_that_ends_the_process_once_is_not_taken_for_an_old_one(self):
        output = self.interpret(INTERPRETER_RESETS=1, **self.counters())
        self.assertEqual(output.gpu_verdicts, ["no-fault-found", "fault"])
        self.assertFields(output.check("ecc", 1), outcome="fail", cause="ecc-uncorrected", newUncorrected=1)

    def test_an_apu_keeps_within_the_jobs_memory(self):
        job = {"INTERPRETER_FREE": 100 << 30, "SLURM_MEM_PER_NODE": 8, "INTERPRETER_NAME": "AMD Instinct MI300A"}
        self.assertFields(self.interpret(**job).check("memory", 0), outcome="pass", bytes=6 << 20)


if __name__ == "__main__":
    unittest.main()
