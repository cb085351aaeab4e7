"""The framework checks. Those that need PyTorch run on the CPU, in the Python that PROBE_TORCH_PYTHON names."""

import os
import shlex
import subprocess
import sys
import unittest

from support import ProbeTest

BARE_PYTHON = f"{shlex.quote(sys.executable)} -S"


class BrokenInstallations(ProbeTest):
    def with_torch(self, source, *arguments):
        packages = self.open_folder("packages")
        (packages / "torch.py").write_text(source)
        output = self.probe("--python", BARE_PYTHON, *arguments, PYTHONPATH=packages)
        self.assertVerdict(output, "incomplete", hardware="no-fault-found", framework="incomplete")
        return output.check("torch")

    def test_no_python(self):
        output = self.probe("--python", "./missing")
        self.assertVerdict(output, "incomplete", hardware="no-fault-found")
        self.assertFields(output.check("torch"), outcome="could-not-run", cause="no-python")

    def test_no_framework(self):
        output = self.probe("--python", BARE_PYTHON)
        self.assertVerdict(output, "incomplete")
        self.assertFields(output.check("torch"), outcome="could-not-run", cause="not-installed")
        self.assertFields(output.check("tensorflow"), outcome="skipped")

    def test_an_import_that_fails_is_quoted(self):
        found = self.with_torch("raise ImportError('libamdhip64.so.6: cannot open')")
        self.assertIn("libamdhip64.so.6", found["detail"])

    def test_an_import_that_crashes(self):
        self.assertFields(self.with_torch("import os; os._exit(9)"), outcome="could-not-run", cause="crash")

    def test_an_import_that_hangs(self):
        found = self.with_torch("import time; time.sleep(400)", "--python-deadline", "1")
        self.assertFields(found, outcome="could-not-run", cause="hang")

    def test_miopen_gets_a_private_folder_that_is_removed(self):
        source = "import os; d = os.environ['MIOPEN_CUSTOM_CACHE_DIR']; raise OSError(f'{d} {os.stat(d).st_mode:o}')"
        self.assertRegex(self.with_torch(source)["detail"], r"/tmpdir/tmp\.\w+ 40700$")
        self.assertEqual(os.listdir(self.variables["TMPDIR"]), [])


class RealTorch(ProbeTest):
    def setUp(self):
        super().setUp()
        self.python = os.environ.get("PROBE_TORCH_PYTHON", sys.executable)
        if subprocess.run([self.python, "-c", "import torch"], capture_output=True).returncode:
            self.skipVisibly("needs PyTorch: set PROBE_TORCH_PYTHON")

    def test_clean(self):
        output = self.probe("--python", shlex.quote(self.python), "--shape", "300,20,600")
        self.assertVerdict(output, "no-fault-found", framework="no-fault-found")
        for name in ("torch-linear", "torch-conv"):
            self.assertFields(output.check(name, 0), outcome="pass", canary="caught", wrong=0, emulated=True)

    def test_wrong_only_above_batch_2(self):
        output = self.probe("--python", shlex.quote(self.python), "--inject", "batch")
        self.assertVerdict(output, "suspect", hardware="no-fault-found")
        found = output.check("torch-linear", 0)
        self.assertFields(found, cause="shape", batches=[3, 4, 8, 17, 64], rightBatches=[1, 2], dtypes=["bf16"])

    def test_gpus_that_are_wrong_alike_point_to_software(self):
        output = self.probe("--python", shlex.quote(self.python), "--inject", "batch,gpu=all", gpus=2)
        self.assertVerdict(output, "incomplete", hardware="no-fault-found")
        for gpu in range(2):
            self.assertFields(output.check("torch-linear", gpu), outcome="software", cause="alike")


if __name__ == "__main__":
    unittest.main()
