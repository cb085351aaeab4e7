"""Teaches a small network to tell two spirals apart. Try --lr 0.01, and then --lr 50."""

import argparse
import json
import math
import random
from pathlib import Path

from model import Network, Point


def sample(rng: random.Random) -> tuple[Point, int]:
    label = rng.randrange(2)
    radius = rng.uniform(0.2, 2)
    angle = 3 * radius + math.pi * label + rng.gauss(0, 0.2)
    return (radius * math.cos(angle), radius * math.sin(angle)), label


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lr", type=float, default=0.05)
    parser.add_argument("--width", type=int, default=32)
    parser.add_argument("--steps", type=int, default=60)
    options = parser.parse_args()

    rng = random.Random(0)
    network = Network(options.width, rng)
    for step in range(1, options.steps + 1):
        loss = sum(network.learn(*sample(rng), options.lr) for _ in range(1000)) / 1000
        print(f"step {step} loss {loss:.4f}", flush=True)

    tests = [sample(rng) for _ in range(2000)]
    accuracy = sum(round(network.predict(point)) == label for point, label in tests) / len(tests)
    print(f"accuracy {accuracy:.3f}")
    Path("metrics.json").write_text(json.dumps({"accuracy": accuracy, **vars(options)}) + "\n")
    Path("weights.json").write_text(json.dumps(vars(network)) + "\n")


if __name__ == "__main__":
    main()
