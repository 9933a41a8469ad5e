"""Train the hard Pokeran bot's networks by self-play, and write them to engine/pokeran/bots/.

python scripts/train_pokeran

It needs numpy 2, and about a quarter of an hour on one core.
"""

from pathlib import Path

import numpy as np
from learning import Learner
from tables import Tables

from engine.pokeran.bots import instinct
from engine.pokeran.options import PRESETS, Options

# Each course starts from where the last one ended: the preset, steps, and a typical score.
COURSES = (("big_two", 22_000, 10), ("pokeran", 9_000, 4))
TABLES, DEALS = 1024, 40_000
RATES = (1.5e-3, 3e-5)
TEMPERATURES = (0.03, 0.01)  # in typical scores


def save(learner: Learner, path: Path) -> None:
    layers = [*learner.context.layers, *learner.actor.layers]
    path.write_bytes(b"".join(layer.T.astype("<f2").tobytes() for layer in layers))


def main() -> None:
    learner = None
    for seed, (preset, steps, scale) in enumerate(COURSES):
        options = Options(**PRESETS[preset])
        tables = Tables(options, TABLES, DEALS, seed)
        learner = learner or Learner(tables, instinct.WIDTHS, np.random.default_rng(seed))
        progress = learner.train(tables, steps, scale, RATES, TEMPERATURES)
        for step, (entropy, error) in enumerate(progress):
            if step % 1000 == 0:
                print(f"{preset} {step}: entropy {entropy:.2f}, critic's error {error:.2f}")
        save(learner, Path(instinct.__file__).with_name(f"{options.scoring}.weights"))


if __name__ == "__main__":
    main()
