"""The environment checks, as an unprivileged user."""

import os
import shutil
import unittest

from support import PROGRAM, SOURCE, UNPRIVILEGED, Output, ProbeTest


class Environment(ProbeTest):
    def setUp(self):
        super().setUp()
        # That user may not be able to read the checkout.
        self.scripts = shutil.copytree(SOURCE, self.folder / "probe")
        self.devices = self.open_folder("dev")

    def run_script(self, *arguments, **variables):
        return Output(self.execute(*UNPRIVILEGED, "bash", self.scripts / "run.sh", *arguments, **variables))

    def check(self, name, filesystem="ef53", **variables):
        """Runs one check with the test's own devices, and with every file system reported as the given one."""
        script = '. "$1/records.sh"; . "$1/environment.sh"; device_dir=$2; magic=$3; '
        script += 'filesystem_magic() { echo "$magic"; }; $4'
        arguments = [self.scripts, self.devices, filesystem, "check_" + name.replace("-", "_")]
        output = Output(self.execute(*UNPRIVILEGED, "bash", "-uc", script, "test", *arguments, **variables))
        self.assertEqual(output.status, output.check(name)["outcome"] == "fail", output.errors)
        return output.check(name)

    def locked_file(self, path):
        path.write_text("another user's")
        path.chmod(0o644 if UNPRIVILEGED else 0o444)
        return path

    def test_a_clean_node(self):
        output = self.run_script("--environment-only")
        self.assertVerdict(output, "no-fault-found", hardware="skipped", emulated=False)
        self.assertEqual({name for _, name in output.checks}, {"miopen", "temp-space", "device-access", "visibility"})
        self.assertEqual(os.listdir(self.variables["TMPDIR"]) + os.listdir(self.variables["HOME"]), [])

    def test_an_unwritable_database_is_reported_untouched_and_blames_no_gpu(self):
        shared = self.open_folder('node "1"\\', 0o1777)
        database = self.locked_file(shared / "gfx90a6e.ukdb")
        before = database.stat()
        program = shutil.copy(PROGRAM, self.folder)
        output = self.run_script("--binary", program, MIOPEN_USER_DB_PATH=shared, MIOPEN_CUSTOM_CACHE_DIR=shared)
        self.assertVerdict(output, "fault", environment="fault", hardware="no-fault-found")
        self.assertEqual(output.gpu_verdicts, ["no-fault-found"])
        described = {"path": str(database), "owner": database.owner(), "mode": f"{before.st_mode & 0o777:04o}"}
        self.assertFields(output.check("miopen"), cause="miopen-unwritable", files=[described])
        self.assertEqual(database.stat(), before)
        self.assertEqual(os.listdir(shared), [database.name])

    def test_a_network_home_sends_miopen_to_the_shared_temporary_folder(self):
        temporary = self.variables["TMPDIR"]
        self.locked_file(self.folder / "tmpdir" / "gfx90a6e.ukdb")
        for name, magic in {"NFS": "6969", "Lustre": "bd00bd0", "Ceph": "c36400", "CIFS": "ff534d42"}.items():
            with self.subTest(name):
                self.assertFields(self.check("miopen", magic), outcome="fail", cacheDir=temporary, sharedTemp=True)
        for name, magic in {"ext4": "ef53", "GPFS": "47504653", "BeeGFS": "19830326"}.items():
            with self.subTest(name):
                self.assertFields(self.check("miopen", magic), outcome="pass", sharedTemp=False)

    def test_each_variable_moves_only_its_own_files(self):
        self.locked_file(self.folder / "tmpdir" / "gfx90a6e.ukdb")
        private = self.open_folder("private") / "not made yet"
        self.assertFields(self.check("miopen", "6969", MIOPEN_USER_DB_PATH=private), outcome="fail")
        self.assertFields(self.check("miopen", "6969", MIOPEN_CUSTOM_CACHE_DIR=private), outcome="pass")
        self.locked_file(self.folder / "tmpdir" / "gfx90a6e.HIP.2_20_0.ufdb.txt")
        self.assertFields(self.check("miopen", "6969", MIOPEN_CUSTOM_CACHE_DIR=private), outcome="fail")

    def test_the_default_cache_the_locks_and_a_closed_folder(self):
        closed = self.open_folder("closed", 0o555)
        self.assertFields(self.check("miopen", MIOPEN_USER_DB_PATH=closed / "db"), outcome="fail")
        journal = self.locked_file(self.open_folder("home/.cache/miopen/2.20.0") / "gfx90a68.ukdb-wal")
        locks = self.open_folder("tmpdir/miopen-lockfiles", 0o555)
        self.assertLessEqual({str(journal), str(locks)}, {file["path"] for file in self.check("miopen")["files"]})

    def test_a_path_that_is_not_utf8_still_gives_json(self):
        self.assertFields(
            self.check("miopen", MIOPEN_USER_DB_PATH=f"{self.variables['HOME']}/caf\udce9\t"), outcome="pass"
        )

    def test_an_nvidia_node_has_no_miopen_and_no_rocm_masks(self):
        (self.devices / "nvidiactl").touch()
        self.assertFields(self.check("miopen"), outcome="skipped")
        self.assertFields(self.check("visibility", ROCR_VISIBLE_DEVICES=1, CUDA_VISIBLE_DEVICES=1), outcome="pass")

    def test_temporary_space(self):
        for folder in (self.open_folder("closed", 0o555), self.folder / "missing"):
            self.assertFields(self.check("temp-space", TMPDIR=folder), cause="temp-unwritable", path=str(folder))

    def test_device_access(self):
        self.assertFields(self.check("device-access"), outcome="skipped")
        device = self.locked_file(self.devices / "kfd")
        self.assertFields(self.check("device-access"), cause="device-denied")
        device.chmod(0o666)
        self.assertFields(self.check("device-access"), outcome="pass")

    def test_a_missing_device_is_no_pass(self):
        def outcome():
            script = '. "$1/records.sh"; . "$1/environment.sh"; device_dir=$2; expected_devices=2; check_device_access'
            record = Output(self.execute("bash", "-uc", script, "test", self.scripts, self.devices)).records[-1]
            return record["outcome"], record.get("cause")

        self.assertEqual(outcome(), ("could-not-run", "no-gpu"))
        for name in ("nvidiactl", "nvidia0"):
            (self.devices / name).touch()
        self.assertEqual(outcome(), ("could-not-run", "gpus-missing"))
        (self.devices / "nvidia1").touch()
        self.assertEqual(outcome(), ("pass", None))

    def test_granted_gpus_need_their_devices(self):
        for granted in ({"SLURM_GPUS_ON_NODE": 99}, {"SLURM_JOB_GPUS": ",".join(map(str, range(99)))}):
            self.assertVerdict(self.run_script("--environment-only", **granted), "incomplete", environment="incomplete")

    def test_visibility(self):
        for masks, cause in (
            ({"ROCR": "1", "CUDA": "1"}, "masks-conflict"),
            ({"ROCR": "2,3", "HIP": "0,2"}, "masks-conflict"),
            ({"ROCR": ""}, "masks-empty"),
            ({"ROCR": "0,1", "CUDA": "0,1"}, None),
            ({"ROCR": "2,3", "HIP": "1", "CUDA": "2,3"}, None),
            ({"ROCR": "0", "CUDA": "GPU-1234"}, None),
            ({"CUDA": "3"}, None),
        ):
            variables = {f"{name}_VISIBLE_DEVICES": value for name, value in masks.items()}
            self.assertFields(
                self.check("visibility", SLURM_GPUS_ON_NODE=2, **variables), cause=cause, variables=variables
            )


if __name__ == "__main__":
    unittest.main()
