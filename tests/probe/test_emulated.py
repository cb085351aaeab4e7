"""The whole probe on emulated GPUs: clean, and with each planted fault."""

import os
import pwd
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import PROGRAM, SOURCE, Output, ProbeTest

UNIT_CHECKS = (
    "memory integer fp32 fp64 shared-memory shuffle atomics matrix-fp16 matrix-bf16 matrix-fp32 matrix-fp64 "
    "matrix-int8 tiny-scalar tiny-fp16 tiny-bf16"
).split()


class CleanRuns(ProbeTest):
    def test_eight_gpus_pass_every_check_with_its_canary(self):
        output = self.probe(gpus=8, SLURM_GPUS_ON_NODE=8)
        self.assertVerdict(output, "no-fault-found", environment="no-fault-found", framework="skipped")
        self.assertEqual(output.gpu_verdicts, ["no-fault-found"] * 8)
        self.assertEqual(len({gpu["uuid"] for gpu in output.of_type("gpu")}), 8)
        for record in output.records:
            self.assertFields(record, v=1, node="n1", emulated=True, injected=False)
            self.assertNotIn("rate", record)
        for gpu in range(8):
            for name in [*UNIT_CHECKS, "copy", "peer-copy"]:
                self.assertFields(output.check(name, gpu), canary="caught", wrong=0)
                self.assertGreater(output.check(name, gpu)["compared"], 0)
            self.assertFields(output.check("peer-copy", gpu), peer=(gpu + 1) % 8)
            self.assertFields(output.of_type("gpu-verdict")[gpu], units=8, unitsReached=8, faultyUnits=[])
        self.assertFields(output.check("tiny-fp16", 0), outcome="quirk", cause="flushed")
        self.assertFields(output.check("matrix-tf32", 0), outcome="skipped", cause="not-present")

    def test_identity_follows_the_gpu_and_not_its_number(self):
        both = self.probe(ROCR_VISIBLE_DEVICES="2,5", SLURM_JOB_GPUS="2,5").of_type("gpu")
        alone = self.probe(ROCR_VISIBLE_DEVICES="5", SLURM_JOB_GPUS="5").of_type("gpu")[0]
        self.assertFields(next(gpu for gpu in both if gpu["gpu"] == 1), uuid=alone["uuid"], slurmIndex=5)

    def test_a_soak_lasts_and_adds_up(self):
        quick = self.probe().check("copy", 0)["compared"]
        for seconds in (1, 8):  # On a busy machine, the first pass alone can take a second.
            output = self.probe("--soak", str(seconds))
            self.assertVerdict(output, "no-fault-found")
            self.assertFields(output.records[0], level="soak")
            self.assertGreaterEqual(output.of_type("summary")[0]["seconds"], seconds)
            if output.check("copy", 0)["compared"] > quick:
                return
        self.fail("the soak made one pass only")

    def test_a_missing_gpu_is_suspect(self):
        output = self.probe(gpus=3, SLURM_GPUS_ON_NODE=4)
        self.assertVerdict(output, "suspect")
        self.assertFields(output.check("gpu-count"), cause="gpus-missing", expected=4, found=3)

    def test_no_gpu_is_neither_a_pass_nor_a_fault(self):
        if os.path.exists("/dev/kfd") or os.path.exists("/dev/nvidiactl"):
            self.skipVisibly("this machine has a GPU")
        output = Output(self.execute("bash", SOURCE / "run.sh"))
        self.assertVerdict(output, "incomplete", emulated=False)
        self.assertFields(output.check("gpu-count"), outcome="could-not-run", cause="no-gpu")

    def test_a_prefix_that_fails_is_no_fault(self):
        output = self.probe("--prefix", "false")
        self.assertVerdict(output, "incomplete")
        self.assertFields(output.check("build"), cause="no-result")

    def test_a_prefix_that_fails_halfway_is_no_pass(self):
        self.assertVerdict(self.probe("--prefix", "false; env"), "incomplete")

    def test_a_chatty_prefix_leaves_the_records_clean(self):
        output = self.probe("--prefix", "echo Loading modules && env")
        self.assertVerdict(output, "no-fault-found")
        self.assertIn("Loading modules", output.errors)

    def test_help_and_wrong_usage(self):
        for command in ([PROGRAM], ["bash", SOURCE / "run.sh"]):
            self.assertIn("--soak", self.execute(*command, "--help").stdout)
            for wrong in (["--soak"], ["--soak", "-1"], ["--soak", "1x"], ["--fast"]):
                process = self.execute(*command, *wrong)
                self.assertEqual((process.returncode, process.stdout), (2, ""))
                self.assertIn(wrong[0], process.stderr)
        for fault in ("melt", "bit,lane=64", "bit,check=ecc", "bit,check=copy", "stuck,check=fp32", "alias,bit=1"):
            self.assertEqual(self.probe("--inject", fault).status, 2, fault)

    def test_the_manual_names_every_cause(self):
        manual = (SOURCE.parents[1] / "docs" / "probe.md").read_text()
        causes = re.findall(r'CauseText\{"([a-z-]+)"', (SOURCE / "findings.h").read_text())
        for script in SOURCE.glob("*.sh"):
            causes += re.findall(r"end_check [a-z-]+ [a-z-]+ ([a-z-]+) ", script.read_text())
        self.assertGreater(len(causes), 30)
        self.assertEqual([cause for cause in causes if f"`{cause}`" not in manual], [])


class DriverStatus(ProbeTest):
    """What AMD's driver shows in /sys, in the formats of its source."""

    def status(self, files, *arguments, **variables):
        top = Path(tempfile.mkdtemp(dir=self.folder))
        for name, content in files.items():
            path = top / (name if name.startswith("class/") else f"bus/pci/devices/0000:c0:00.0/{name}")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{content}\n")
        return self.probe("--guard", *arguments, OUTRIGGER_PROBE_SYSFS=top, **variables)

    def with_neighbour(self, files, **variables):
        neighbour = subprocess.Popen(["sleep", "300"], env=variables)
        self.addCleanup(neighbour.wait)
        self.addCleanup(neighbour.kill)
        topology = "class/kfd/kfd/topology/nodes/2/"
        files |= {topology + "properties": "location_id 49152\ndomain 0", topology + "gpu_id": 7}
        return files | {f"class/kfd/kfd/proc/{neighbour.pid}/vram_7": files["mem_info_vram_used"]}, neighbour.pid

    def test_a_process_that_holds_the_memory_is_named_with_its_owner(self):
        files, process = self.with_neighbour({"mem_info_vram_used": 57 << 30})
        output = self.status(files)
        self.assertVerdict(output, "suspect", injected=True)
        named = [{"id": process, "name": "sleep", "owner": pwd.getpwuid(os.getuid()).pw_name, "bytes": 57 << 30}]
        self.assertFields(output.check("neighbours", 0), cause="occupied", processes=named)

    def test_a_busy_neighbour_needs_little_memory(self):
        files, _ = self.with_neighbour({"mem_info_vram_used": 600 << 20, "gpu_busy_percent": 97})
        self.assertFields(self.status(files).check("neighbours", 0), outcome="suspect", cause="busy")
        self.assertVerdict(self.status(files | {"gpu_busy_percent": 0}), "no-fault-found")
        self.assertVerdict(self.status({"mem_info_vram_used": 10 << 20, "gpu_busy_percent": 97}), "no-fault-found")

    def test_a_gpu_that_is_shared_on_purpose_is_no_finding(self):
        files, _ = self.with_neighbour({"mem_info_vram_used": 57 << 30}, SLURM_JOB_ID="12")
        for job in (
            {"SLURM_SHARDS_ON_NODE": 1},
            {"CUDA_MPS_ACTIVE_THREAD_PERCENTAGE": 50},
            {"SLURM_JOB_ID": 11},
            {"SLURM_JOB_ID": 12, "SLURM_GPUS_ON_NODE": 1},
        ):
            self.assertFields(self.status(files, **job).check("neighbours", 0), outcome="quirk", cause="shared")

    def test_the_condition(self):
        sound = {
            "current_link_width": 16,
            "max_link_width": 16,
            "ras/gpu_vram_bad_pages": "0x00000001 : 0x00001000 : R",
        }
        sound |= {"hwmon/hwmon3/temp2_input": 61000, "hwmon/hwmon3/temp2_crit": 100000}
        found = self.status(sound).check("condition", 0)
        self.assertFields(found, outcome="pass", temperature=61, linkWidth=16, retiredPages=1, throttle=None)
        for change, outcome, cause in (
            ({"current_link_width": 4}, "warning", "narrow-link"),
            ({"hwmon/hwmon3/temp2_input": 99000}, "warning", "hot"),
            ({"ras/gpu_vram_bad_pages": "0x00000001 : 0x00001000 : P"}, "warning", "retirement-pending"),
            ({"ras/gpu_vram_bad_pages": "0x00000001 : 0x00001000 : F"}, "suspect", "retirement-failed"),
        ):
            self.assertFields(self.status(sound | change).check("condition", 0), outcome=outcome, cause=cause)
        self.assertFields(self.status({}).check("condition", 0), outcome="skipped", cause="unreadable")

    def test_both_files_of_error_counts(self):
        for name in ("aca_umc", "umc_err_count"):
            found = self.status({"ras/" + name: "ue: 1\nce: 5\nde: 2"}).check("ecc", 0)
            self.assertFields(found, cause="ecc-earlier", corrected=5, uncorrected=3)


class PlantedFaults(ProbeTest):
    def planted(self, fault, check, verdict, *arguments):
        """Plants the fault on the second of three GPUs, which alone may raise an alarm."""
        output = self.probe("--inject", fault + ",gpu=1", *arguments, gpus=3)
        self.assertVerdict(output, verdict, environment="no-fault-found")
        self.assertEqual(output.gpu_verdicts, ["no-fault-found", verdict, "no-fault-found"])
        self.assertEqual({key for key in output.alarms() if output.checks[key]["cause"] != "not-reached"}, {(1, check)})
        self.assertTrue(all(record["injected"] for record in output.records))
        return output.check(check, 1)

    def test_one_bit_in_one_lane_of_one_unit_in_every_check(self):
        for index, check in enumerate(UNIT_CHECKS):
            unit, lane, bit = index % 8, 63 - 4 * index, 2 * index
            with self.subTest(check):
                output = self.probe("--inject", f"bit,check={check},unit={unit},lane={lane},bit={bit}")
                self.assertVerdict(output, "fault")
                self.assertEqual(output.alarms(), {(0, check)})
                found = output.check(check, 0)
                self.assertFields(found, cause="unit", faultyUnits=[unit], lanes=[lane], bits=[bit], repeated=True)
                self.assertFields(output.of_type("gpu-verdict")[0], faultyUnits=[unit])
                sample = found["samples"][0]
                self.assertEqual(int(sample["expected"], 16) ^ int(sample["actual"], 16), 1 << bit)

    def test_nan(self):
        for check in ("matrix-fp16", "fp64"):
            found = self.planted(f"nan,check={check},unit=6,lane=40", check, "fault")
            self.assertFields(found, cause="unit", faultyUnits=[6], lanes=[40], nan=True)

    def test_stuck_memory_bit(self):
        found = self.planted("stuck,address=0x4a8b8,bit=41", "memory", "fault")
        self.assertFields(found, cause="address", address="0x4a8b8", bits=[41], aliasOf=None, faultyUnits=None)

    def test_aliased_address(self):
        found = self.planted("alias,address=0x2010,bit=17", "memory", "fault")
        self.assertFields(found, cause="address", address="0x2010", aliasOf="0x22010")

    def test_hang(self):
        found = self.planted("hang,check=shuffle", "shuffle", "fault", "--deadline", "5")
        self.assertFields(found, cause="hang", repeated=True)

    def test_a_crash_names_its_check(self):
        self.assertFields(self.planted("crash,check=fp32", "fp32", "suspect"), cause="crash", repeated=True)

    def test_an_error_that_does_not_repeat_is_suspect(self):
        self.assertFields(self.planted("once", "matrix-fp16", "suspect"), cause="not-repeated", repeated=False)

    def test_gpus_that_fail_alike_point_to_software(self):
        for fault, check in (("bit", "matrix-fp16"), ("stuck", "memory")):
            output = self.probe("--inject", fault + ",gpu=all", gpus=2)
            self.assertVerdict(output, "incomplete")
            self.assertEqual(output.gpu_verdicts, ["incomplete"] * 2)
            for gpu in range(2):
                self.assertFields(output.check(check, gpu), outcome="software", cause="alike")

    def test_gpus_that_stop_alike_neither_clear_nor_condemn_their_node(self):
        for fault in ("crash", "hang"):
            output = self.probe("--inject", fault + ",gpu=all", "--deadline", "5", gpus=2)
            self.assertVerdict(output, "suspect")
            self.assertEqual(output.gpu_verdicts, ["suspect"] * 2)

    def test_a_missed_canary_voids_the_run(self):
        for check in ("copy", "memory", "atomics", "matrix-bf16", "peer-copy"):
            output = self.probe("--inject", f"blind,check={check}", gpus=2)
            self.assertVerdict(output, "incomplete")
            self.assertFields(output.check(check, 0), outcome="void", canary="missed")
            self.assertFields(output.of_type("summary")[0], void=True)
            self.assertEqual(output.gpu_verdicts, ["incomplete"] * 2)

    def test_a_fault_that_cannot_be_planted_is_no_pass(self):
        for fault, check in (("bit,unit=8", "matrix-fp16"), ("stuck,address=0x10000000", "memory")):
            self.assertFields(self.planted(fault, check, "incomplete"), cause="bad-injection")

    def test_a_fault_for_one_node_spares_the_others(self):
        self.assertVerdict(self.probe(OUTRIGGER_PROBE_INJECT="bit,node=n2,unit=1"), "no-fault-found", injected=False)
        output = self.probe(OUTRIGGER_PROBE_INJECT="bit,node=n1,unit=1")
        self.assertFields(output.check("matrix-fp16", 0), faultyUnits=[1], injected=True)

    def test_a_seed_repeats_the_data(self):
        def samples(seed):
            return self.probe("--inject", "stuck", "--seed", seed).check("memory", 0)["samples"]

        self.assertEqual(samples("7"), samples("7"))
        self.assertNotEqual(samples("7"), samples("8"))


if __name__ == "__main__":
    unittest.main()
