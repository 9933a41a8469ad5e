"""Self-play by actor and critic. The critic sees every hand, which takes out much of the luck."""

from collections import deque
from itertools import pairwise

import numpy as np

_LOOK_AHEAD = 8  # decisions
_TRACE = 0.75  # the lambda of TD(lambda)


class Network:
    """Layers with ReLU between them, trained by Adam. A layer's last row is its bias."""

    def __init__(self, widths, rng):
        self.layers = [
            rng.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(widths)
        ]
        self.layers[-1] *= 0.1
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]
        self.steps = 0

    def forward(self, inputs, extra=0):
        """The values at every layer. `extra` is added to the first."""
        values = [inputs]
        for layer in self.layers:
            out = values[-1] @ layer[:-1]
            out += layer[-1]
            if layer is self.layers[0]:
                out += extra
            values.append(out if layer is self.layers[-1] else np.maximum(out, 0, out=out))
        return values

    def climb(self, values, slope, rate):
        """One step up the slope of the outputs. Returns the slope at the first layer."""
        self.steps += 1
        for depth in reversed(range(len(self.layers))):
            layer, (mean, square) = self.layers[depth], self.moments[depth]
            gradient = np.vstack([values[depth].T @ slope, np.ones(len(slope), "f") @ slope])
            if depth:
                slope = np.dot(slope, layer[:-1].T)
                slope *= values[depth] > 0
            # The small constants keep an idle unit's moments out of the slow, subnormal floats.
            mean += 0.2 * (gradient - mean) + 1e-20
            square += max(0.005, 1 / self.steps) * (gradient**2 + 1e-8 - square)
            layer += rate * mean / np.sqrt(square)
        return slope


class Learner:
    def __init__(self, tables, widths, rng):
        position, move, _ = tables.choices()
        self.context = Network((position.shape[1], widths[0]), rng)
        self.actor = Network((move.shape[1], *widths, 1), rng)
        self.critic = Network((tables.laid_open().shape[1], 96, 48, 4), rng)
        self.rng = rng

    def train(self, tables, steps, scale, rates, temperatures):
        """Yields after each step. Rate and temperature fall evenly from first to last."""
        recent = deque()
        for step in range(steps):
            recent.append(self._act(tables, scale))
            if len(recent) > _LOOK_AHEAD:
                rate, heat = [a + (b - a) * step / steps for a, b in (rates, temperatures)]
                yield self._learn(recent, rate * min(1, step / 100), heat)
                recent.popleft()

    def _act(self, tables, scale):
        position, move, at = tables.choices()
        context, around = self.context.forward(position), tables.around()
        actor = self.actor.forward(move, context[-1][at])
        critic = self.critic.forward(tables.laid_open())
        starts, logits = np.searchsorted(at, tables.all), actor[-1][:, 0]
        logits = np.maximum(logits - np.maximum.reduceat(logits, starts)[at], -25)
        logits -= np.log(np.add.reduceat(np.exp(logits), starts))[at]
        drawn = logits + self.rng.gumbel(size=len(at))
        chosen = np.flatnonzero(drawn == np.maximum.reduceat(drawn, starts)[at])
        worth = np.empty_like(critic[-1])
        worth[around] = critic[-1]
        points, over = tables.play(chosen)
        made = context, actor, critic, around, at, starts, logits, chosen
        return worth, points / scale, ~over[:, None], made

    def _learn(self, recent, rate, heat):
        target = recent[-1][0]
        for worth, points, goes_on, _ in reversed(list(recent)[:-1]):
            surprise = points + goes_on * target - worth
            target = worth + _TRACE * surprise
        context, actor, critic, around, at, starts, logits, chosen = recent[0][-1]
        surprise, chances = surprise[around], np.exp(logits)
        entropy = -np.add.reduceat(chances * logits, starts)
        slope = -chances * (surprise[at, 0] + heat * (logits + entropy[at]))
        slope[chosen] += surprise[:, 0]
        first = self.actor.climb(actor, slope[:, None], rate)
        self.context.climb(context, np.add.reduceat(first, starts), rate)
        self.critic.climb(critic, surprise, rate / 2)
        return entropy.mean(), surprise.std()
