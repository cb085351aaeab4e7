"""nn.Linear and a convolution under autocast, forward and backward, compared exactly with the CPU's fp64.

Values are -1, 0 or 1, and no sum has more than 255 non-zero terms. So every partial sum is exact even in bf16, and
neither the order of adding nor a library's choice of kernel can raise a false alarm.
"""

from __future__ import annotations

import contextlib
import itertools
import time
from typing import Any, NamedTuple, Sequence

import torch

MOST_TERMS = 255
BATCHES = (1, 2, 3, 4, 8, 17, 64)
SIZES = ((1, 1), (7, 64), (64, 7), (255, 255), (768, 1024), (1024, 768), (4096, 255), (64, 4096))


class Case(NamedTuple):
    input_shape: tuple[int, ...]
    weight_shape: tuple[int, ...]
    bias: bool


def version() -> str:
    return str(torch.__version__)


def count_gpus() -> int:
    return int(torch.cuda.device_count()) if torch.cuda.is_available() else 0


def identify(device: str) -> dict[str, str]:
    """What this version of PyTorch tells of the GPU's identity, written as the probe's program writes it."""
    if device == "cpu":
        return {}
    torch.cuda.set_device(device)
    gpu = torch.cuda.get_device_properties(device)
    identity = {}
    if hasattr(gpu, "uuid") and not torch.version.hip:
        identity["uuid"] = f"GPU-{gpu.uuid}"
    if hasattr(gpu, "pci_bus_id"):
        identity["pci"] = f"{gpu.pci_domain_id:04x}:{gpu.pci_bus_id:02x}:{gpu.pci_device_id:02x}.0"
    return identity


def linear_cases(extra: Sequence[Sequence[int]]) -> list[Case]:
    shapes = [(batch, *size) for batch in BATCHES for size in SIZES] + [tuple(shape) for shape in extra]
    return [
        Case((batch, *tokens, inputs), (outputs, inputs), bias)
        for (batch, inputs, outputs), tokens, bias in itertools.product(shapes, ((), (3,)), (True, False))
    ]


def conv_cases() -> list[Case]:
    return [Case((batch, 8, 8, 8), (16, 8, 3, 3), True) for batch in (2, 3)]


class Comparison:
    def __init__(self, device: str, seed: int, wrong_above_batch_2: bool) -> None:
        self.device = device
        self.seed = seed
        self.wrong_above_batch_2 = wrong_above_batch_2
        self.compared = 0
        self.dtypes = {"fp32": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}
        if device == "cpu":
            del self.dtypes["fp16"]
        elif not torch.version.hip and torch.cuda.get_device_capability(device) < (8, 0):
            del self.dtypes["bf16"]
        # Several of these processes share a job's few cores.
        torch.set_num_threads(1)

    def draw(self, shape: Sequence[int], generator: torch.Generator) -> torch.Tensor:
        return torch.randint(-1, 2, tuple(shape), generator=generator, dtype=torch.int8).double()

    def thinned(self, values: torch.Tensor, generator: torch.Generator) -> torch.Tensor:
        """Keeps diagonals of the tensor, seen as a matrix, so that no row or column has too many non-zeros."""
        rows, columns = values.numel() // values.shape[-1], values.shape[-1]
        period = -(-max(rows, columns) // MOST_TERMS)
        offsets = (
            torch.arange(rows)[:, None] + torch.arange(columns) + int(torch.randint(period, (), generator=generator))
        )
        return values * (offsets % period == 0).reshape(values.shape)

    def prepare(self, case: Case) -> tuple[dict[str, torch.Tensor], dict[str, torch.Tensor]]:
        """The case's data, which is the same on every GPU and rerun, and the right results."""
        generator = torch.Generator().manual_seed(self.seed + sum(case.input_shape) * 65537 + sum(case.weight_shape))
        linear = len(case.weight_shape) == 2
        outputs = case.weight_shape[0]
        output_shape = (*case.input_shape[:-1], outputs) if linear else (case.input_shape[0], outputs, 8, 8)
        data = {
            "input": self.draw(case.input_shape, generator),
            "weight": self.draw(case.weight_shape, generator),
            "bias": self.draw((outputs,), generator),
            "gradient": self.draw(output_shape, generator),
        }
        if linear:  # The convolution is too small to have too many terms.
            data["input"] = self.thinned(data["input"], generator)
            data["gradient"] = self.thinned(data["gradient"], generator)
        return data, self.evaluate(case, data, "cpu", torch.float64)

    def evaluate(
        self, case: Case, data: dict[str, torch.Tensor], device: str, dtype: torch.dtype
    ) -> dict[str, torch.Tensor]:
        stored = torch.float64 if dtype == torch.float64 else torch.float32
        outputs, inputs = case.weight_shape[:2]
        linear = len(case.weight_shape) == 2
        # On the meta device, the layer does not spend time on random weights.
        layer: torch.nn.Module = (
            torch.nn.Linear(inputs, outputs, bias=case.bias, device="meta")
            if linear
            else torch.nn.Conv2d(inputs, outputs, 3, padding=1, device="meta")
        )
        names = ["input", "weight"] + ["bias"] * case.bias
        leaves = {name: torch.nn.Parameter(data[name].to(device, stored, copy=True)) for name in names}
        for name in names[1:]:
            setattr(layer, name, leaves[name])
        with contextlib.ExitStack() as stack:
            if dtype != stored:
                stack.enter_context(torch.autocast(device.partition(":")[0], dtype=dtype))
            output = layer(leaves["input"])
        if self.wrong_above_batch_2 and linear and dtype != stored and case.input_shape[0] > 2:
            output = output + 1
        gradients = torch.autograd.grad(output, list(leaves.values()), data["gradient"].to(device, output.dtype))
        results = {"output": output, **{f"{name} gradient": value for name, value in zip(names, gradients)}}
        return {name: value.detach().cpu().double() for name, value in results.items()}

    def mismatches(self, case: Case, canary: bool = False) -> list[dict[str, Any]]:
        """One entry for each wrong tensor, with its first wrong value."""
        data, expected = self.prepare(case)
        found = []
        for label, dtype in self.dtypes.items():
            for name, actual in self.evaluate(case, data, self.device, dtype).items():
                actual, right = actual.flatten(), expected[name].flatten()
                if canary and name == "output":
                    actual[-1] += 1
                if len(case.weight_shape) == 4:
                    # Libraries may pick an FFT or Winograd convolution, which rightly rounds a little.
                    actual = actual.round()
                wrong = (actual != right).nonzero().flatten()  # NaN equals nothing, and -0 equals 0.
                self.compared += right.numel()
                if wrong.numel():
                    index = int(wrong[0])
                    where = {"dtype": label, "batch": case.input_shape[0], "tensor": name, "index": index}
                    shape = {"shape": list(case.input_shape), "weightShape": list(case.weight_shape), "bias": case.bias}
                    values = {"expected": str(float(right[index])), "actual": str(float(actual[index]))}
                    found.append({**where, **shape, **values, "wrong": wrong.numel()})
        return found

    def run(self, cases: Sequence[Case]) -> tuple[str, str, str, dict[str, Any]]:
        """Gives the outcome, the cause, the detail and the evidence."""
        start = time.monotonic()
        if sum(entry["tensor"] == "output" for entry in self.mismatches(cases[0], canary=True)) < len(self.dtypes):
            return (
                "void",
                "canary-missed",
                "A planted error went unseen, so this run proves nothing.",
                {"canary": "missed"},
            )
        self.compared = 0
        first = {case: self.mismatches(case) for case in cases}
        wrong = [entry for entries in first.values() for entry in entries]
        evidence: dict[str, Any] = {"compared": self.compared, "wrong": sum(entry["wrong"] for entry in wrong)}
        evidence.update(
            canary="caught", cases=len(cases) * len(self.dtypes), seconds=round(time.monotonic() - start, 2)
        )
        if not wrong:
            return "pass", "", "No fault found.", evidence

        repeated = any(self.mismatches(case) for case, entries in first.items() if entries)
        batches = sorted({entry["batch"] for entry in wrong})
        dtypes = sorted({entry["dtype"] for entry in wrong})
        right = sorted({case.input_shape[0] for case in cases} - set(batches))
        evidence.update(repeated=repeated, batches=batches, rightBatches=right, dtypes=dtypes, samples=wrong[:8])
        detail = f"PyTorch was wrong in {', '.join(dtypes)} at batch sizes {', '.join(map(str, batches))}"
        if repeated:
            return (
                "suspect",
                "shape",
                f"{detail}, and again on a rerun. Try another version, or another node.",
                evidence,
            )
        return "suspect", "not-repeated", f"{detail}, and right on a rerun.", evidence
