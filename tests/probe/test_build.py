"""build.sh with real compilers, and the AMD machine code that they make."""

import os
import re
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from interpreter.listing import code_objects
from support import SOURCE, Output, ProbeTest


def gcc_7():
    folder = Path(os.environ["PROBE_CACHE"]) / "gcc-7"
    if not (folder / "ready").exists():
        command = [
            "micromamba",
            "create",
            "--yes",
            "--quiet",
            "--root-prefix",
            folder.with_name("conda"),
            "--prefix",
            folder,
        ]
        subprocess.run([*command, "--override-channels", "-c", "conda-forge", "gxx_impl_linux-64=7.5.0"], check=True)
        (folder / "ready").touch()
    return folder


def matrix_instructions(assembly):
    return set(re.findall(r"\bv_mfma_(\w+)", assembly))


class Build(ProbeTest):
    def build(self, *arguments, source=SOURCE):
        return self.execute("bash", source / "build.sh", "--cache", self.folder / "the cache", *arguments)

    def test_hipcc_builds_matrix_instructions_where_they_exist(self):
        built = self.build("--arch", "gfx906,gfx908,gfx90a")
        self.assertEqual(built.returncode, 0, built.stderr)
        program = built.stdout.strip()
        common = {"f32_16x16x16f16", "f32_16x16x4f32", "i32_16x16x16i8"}
        for target, expected in {
            "gfx906": set(),
            "gfx908": common | {"f32_16x16x8bf16"},
            "gfx90a": common | {"f32_16x16x16bf16_1k", "f64_16x16x4f64"},
        }.items():
            code = self.folder / target
            code.write_bytes(code_objects(program)[target])
            assembly = self.execute("llvm-objdump-15", "-d", f"--mcpu={target}", code).stdout
            self.assertIn("HW_REG_HW_ID, 8, 8", assembly)
            self.assertEqual(matrix_instructions(assembly), expected)

        if not Path("/dev/kfd").exists():
            output = Output(self.execute("bash", SOURCE / "run.sh", "--binary", program))
            self.assertVerdict(output, "incomplete", emulated=False)
            self.assertFields(output.check("gpu-count"), outcome="could-not-run", cause="no-gpu")

    def test_gfx942_device_code(self):
        """Debian 12's hipcc predates this target, so a later clang compiles the kernels alone."""
        flags = "-x hip -std=c++17 -O1 --offload-arch=gfx942 --cuda-device-only -nogpulib --rocm-path=/usr -S -o -"
        compiled = self.execute("clang++-19", *flags.split(), SOURCE / "main.cpp")
        self.assertEqual(compiled.returncode, 0, compiled.stderr)
        expected = {"f32_16x16x16_f16", "f32_16x16x16_bf16", "f32_16x16x4_f32", "f64_16x16x4_f64", "i32_16x16x32_i8"}
        expected |= {"f32_16x16x8_xf32", "f32_16x16x32_fp8_fp8"}
        self.assertEqual(matrix_instructions(compiled.stdout), expected)
        self.assertIn("HW_REG_XCC_ID", compiled.stdout)

    @unittest.skipUnless(shutil.which("micromamba"), "GCC 7 comes from conda-forge, and micromamba is not installed")
    def test_it_builds_with_the_library_of_gcc_7(self):
        """On SLES 15, as on many Cray systems, hipcc takes that library."""
        headers = next(gcc_7().glob("**/include/c++/7.5.0"))
        flags = f"-nostdinc++ -cxx-isystem {headers} -cxx-isystem {next(headers.glob('*-linux-gnu'))}"
        compiled = self.execute(
            "hipcc", "-std=c++17", "--offload-arch=gfx90a", "-fsyntax-only", *flags.split(), SOURCE / "main.cpp"
        )
        self.assertEqual(compiled.returncode, 0, compiled.stderr)

    def test_a_job_builds_the_emulation_and_runs_it(self):
        output = Output(self.execute("bash", SOURCE / "run.sh", OUTRIGGER_PROBE_EMULATE=1))
        self.assertVerdict(output, "no-fault-found", emulated=True)
        self.assertFields(output.check("build"), outcome="pass")

    def test_jobs_share_one_build_until_the_source_changes(self):
        source = shutil.copytree(SOURCE, self.folder / "the source")
        (source / "main.cpp").write_text("int main() { return 42; }\n")  # The cache is the subject here.
        logging = ["--emulate", "--prefix", 'log() { echo "$*" >>"$HOME/calls"; "$@"; }; log']

        def compilations():
            return (self.folder / "home" / "calls").read_text().count("main.cpp")

        with ThreadPoolExecutor() as pool:
            programs = set(pool.map(lambda _: self.build(*logging, source=source).stdout.strip(), range(4)))
        self.assertEqual((len(programs), compilations()), (1, 1))
        self.assertEqual(self.execute(*programs).returncode, 42)

        (source / "judge.h").write_text("// changed\n")
        self.assertNotIn(self.build(*logging, source=source).stdout.strip(), programs)
        self.assertEqual(compilations(), 2)

        (source / "main.cpp").write_text("broken\n")
        failed = self.build(*logging, source=source)
        self.assertEqual((failed.returncode, failed.stdout), (1, ""))
        self.assertEqual(len(list((self.folder / "the cache").glob("outrigger-probe-*"))), 2)

    def test_only_its_own_old_builds_are_removed(self):
        source = shutil.copytree(SOURCE, self.folder / "the source")
        (source / "main.cpp").write_text("int main() {}\n")
        cache = self.open_folder("the cache")
        build = "outrigger-probe-" + "0a" * 10
        kept = {f"{build}.original", "outrigger-probe-results-of-last-summer.txt"}
        for name in (build, f"{build}.partial-aB3dE6gH", *kept):
            (cache / name).touch()
            os.utime(cache / name, (0, 0))
        program = Path(self.build("--emulate", source=source).stdout.strip())
        self.assertEqual(set(os.listdir(cache)), kept | {program.name, "lock"})

    def test_no_compiler_means_could_not_run(self):
        output = Output(self.execute("bash", SOURCE / "run.sh", "--emulate", "--compiler", self.folder / "missing"))
        self.assertVerdict(output, "incomplete")
        self.assertFields(output.check("build"), outcome="could-not-run", cause="no-compiler")

    def test_an_unsupported_gpu_is_named(self):
        refused = self.build("--arch", "gfx1100")
        self.assertEqual(refused.returncode, 6)
        self.assertIn("not gfx1100", refused.stderr)


if __name__ == "__main__":
    unittest.main()
