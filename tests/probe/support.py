"""Runs the probe's scripts as a user would, and reads their records."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src" / "probe"
PROGRAM = os.environ.get("PROBE_PROGRAM", "")
# File modes do not stop root.
UNPRIVILEGED = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []


class Output:
    def __init__(self, process):
        self.status = process.returncode
        self.errors = process.stderr
        self.records = [json.loads(line) for line in process.stdout.splitlines()]
        self.checks = {(record.get("gpu"), record["check"]): record for record in self.of_type("check")}
        self.gpu_verdicts = [record["verdict"] for record in self.of_type("gpu-verdict")]

    def of_type(self, kind):
        return [record for record in self.records if record["type"] == kind]

    def check(self, name, gpu=None):
        return self.checks[gpu, name]

    def alarms(self):
        quiet = ("pass", "quirk", "warning", "skipped")
        return {key for key, record in self.checks.items() if record["outcome"] not in quiet}


class ProbeTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="probe test "))
        self.addCleanup(shutil.rmtree, self.folder)
        self.folder.chmod(0o755)
        self.variables = {"PATH": "/usr/bin:/bin", "SLURMD_NODENAME": "n1"}
        for name in ("HOME", "TMPDIR"):
            self.variables[name] = str(self.open_folder(name.lower()))

    def open_folder(self, name, mode=0o777):
        path = self.folder / name
        path.mkdir(parents=True)
        path.chmod(mode)
        return path

    def execute(self, *command, **variables):
        environment = {**self.variables, **{name: str(value) for name, value in variables.items()}}
        return subprocess.run(command, env=environment, cwd=self.folder, capture_output=True, text=True, timeout=500)

    def probe(self, *arguments, gpus=1, **variables):
        visible = ",".join(map(str, range(gpus)))
        command = ["bash", SOURCE / "run.sh", "--binary", PROGRAM, *arguments]
        return Output(self.execute(*command, **{"ROCR_VISIBLE_DEVICES": visible, **variables}))

    def assertFields(self, record, **fields):
        self.assertEqual({name: record.get(name) for name in fields}, fields, record)

    def assertVerdict(self, output, verdict, **parts):
        self.assertFields(output.records[-1], type="verdict", verdict=verdict, **parts)
        self.assertEqual(output.status, {"no-fault-found": 0, "fault": 1, "incomplete": 3, "suspect": 4}[verdict])

    def skipVisibly(self, reason):
        print(f"\nSKIP   : {self.id()} {reason}", flush=True)
        self.skipTest(reason)
