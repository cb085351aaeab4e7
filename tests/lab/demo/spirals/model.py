"""A network with one hidden layer, in plain Python."""

import math
import random

Point = tuple[float, float]


class Network:
    def __init__(self, width: int, rng: random.Random) -> None:
        self.hidden = [[rng.gauss(0, 2) for _ in range(3)] for _ in range(width)]
        self.output = [rng.gauss(0, 1 / width) for _ in range(width)]

    def activations(self, point: Point) -> list[float]:
        return [math.tanh(a * point[0] + b * point[1] + c) for a, b, c in self.hidden]

    def predict(self, point: Point) -> float:
        score = sum(self.output[unit] * value for unit, value in enumerate(self.activations(point)))
        return 1 / (1 + math.exp(-score))

    def learn(self, point: Point, label: int, rate: float) -> float:
        """Takes one step of gradient descent, and returns the loss before it."""
        guess = self.predict(point)
        error = guess - label
        for unit, value in enumerate(self.activations(point)):
            slope = error * self.output[unit] * (1 - value * value)
            self.output[unit] -= rate * error * value
            for index, given in enumerate((*point, 1.0)):
                self.hidden[unit][index] -= rate * slope * given
        return -math.log(guess if label else 1 - guess)
