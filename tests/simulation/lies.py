"""What a modified client might hand a new host, in place of its copy of the round."""

from msgspec.structs import replace


def falsified(copy, liar, rng):
    log, noise = copy.log, rng.randbytes(32)
    later = replace(log, term=log.term + 1)
    move = "fold" if copy.record.room.settings.game == "holdem" else "pass"
    invented = replace(later, count=log.count + 1, moves=f"{log.moves};{move}".lstrip(";"))
    return rng.choice(
        [
            replace(copy, shares=tuple(replace(each, piece=noise) for each in copy.shares)),
            replace(copy, shares=(), value=noise),
            replace(copy, log=invented),
            replace(copy, log=later, record=replace(copy.record, values={liar: noise})),
        ]
    )
