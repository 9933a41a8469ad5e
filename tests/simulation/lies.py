"""What a modified client might hand a new host, in place of its copy of the round."""

from msgspec.structs import replace

from protocol.messages import MOVE_SEPARATOR


def falsified(copy, liar, rng):
    log, noise = copy.log, rng.randbytes(32)
    moves = log.moves.split(MOVE_SEPARATOR)[:-1]
    later = replace(log, term=log.term + 1)
    taken_back = replace(later, count=len(moves), moves=MOVE_SEPARATOR.join(moves))
    return rng.choice(
        [
            replace(copy, shares=tuple(replace(each, piece=noise) for each in copy.shares)),
            replace(copy, shares=(), value=noise),
            replace(copy, log=taken_back),
            replace(copy, log=later, record=replace(copy.record, values={liar: noise})),
        ]
    )
