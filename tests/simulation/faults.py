"""What goes wrong in an evening, and what people do to a table. Each is given its victim."""

from msgspec.structs import replace

from protocol import messages as m
from protocol.settings import default_settings


def some_settings(rng, seats):
    game, options = rng.choice(
        [
            ("pokeran", {"decks": 1 if seats <= 4 else 2}),
            ("holdem", {}),
            ("holdem", {"tournament": True, "hands_per_level": 2}),
        ]
    )
    return replace(
        default_settings(game),
        options=options,
        seats=seats,
        pace=0.1 if game == "pokeran" else 0.4,
        clock=rng.choice([0.0, 2.0]),
        rounds=rng.choice([0, 0, 2]),
        auto_deal=rng.random() < 0.7,
        audit=rng.random() < 0.9,
    )


def a_while(world):
    """Too short to notice, long enough to drop, or long enough to be replaced."""
    return world.rng.uniform(*world.rng.choice([(0.1, 4), (3, 7), (6, 14), (15, 25)]))


def crash(world, victim):
    victim.steps_left = world.rng.choice([0, 1, 2, world.rng.randrange(30)])


def power_cut(world, victim):
    for process in world.running():
        crash(world, process)


def close_lid(world, victim):
    victim.asleep_until = max(victim.asleep_until, world.clock.now + a_while(world))


def cut(world, victim):
    if end := _some_link(world, victim):
        end.cut()


def silence(world, victim):
    if end := _some_link(world, victim):
        end.silent, end.other.silent = True, world.rng.random() < 0.5


def lag(world, victim):
    world.network.lag = world.rng.choice([0.3, 1.5, 5.0])
    world.clock.after(a_while(world), None, setattr, world.network, "lag", 0.0)


def isolate(world, victim):
    _split(world, [victim.id])


def partition(world, victim):
    _split(world, [victim.id, *world.rng.sample(world.people, len(world.people) // 2)[1:]])


def uneven_partition(world, victim):
    """Some routes fail, perhaps in one direction only."""
    routes = [(a, b) for a in world.people for b in world.people if a != b]
    _block(world, {route for route in routes if world.rng.random() < 0.3})


def leave(world, victim):
    ask(world, victim, m.Leave())
    world.clock.after(a_while(world), None, world.launch, victim.id)


def leave_in_a_hurry(world, victim):
    leave(world, victim)
    ask(world, victim, m.Leave(), after=0.2)


def defect(world, victim):
    """The others play on without the victim, until one of them quits and goes over to it."""
    others = [process for process in world.running() if process is not victim]
    if not others:
        return
    defector = world.rng.choice(others)
    routes = _routes_across(world, [victim.id])
    world.network.blocked |= routes

    def go_over():
        world.network.unblock(routes)
        _split(world, [victim.id, defector.id])
        world.launch(defector.id)

    ask(world, defector, m.Leave(), after=9)
    world.clock.after(12, None, go_over)


def lose_two_hosts(world, victim):
    """The second goes in the round that it has just taken over."""

    def strike_the_heir():
        for host in world.hosts():
            if host.process is not victim and host.room.state.elected and world.stormy:
                world.rng.choice([close_lid, crash, isolate])(world, host.process)

    victim.asleep_until = max(victim.asleep_until, world.clock.now + world.rng.uniform(5, 12))
    world.clock.after(world.rng.uniform(4, 6.5), None, strike_the_heir)


def fade_out(world, victim):
    """Some stop hearing the victim a little before the rest."""
    others = [id for id in world.people if id != victim.id]
    deaf = world.rng.sample(others, world.rng.randint(1, len(others)))
    _block(world, {(victim.id, id) for id in deaf}, at_least=8)
    routes = _routes_across(world, [victim.id])
    world.clock.after(world.rng.uniform(0.3, 3), None, _block, world, routes, 6)


def arrive(world, victim):
    world.launch(world.rng.choice(world.people))


def want_seat(world, victim):
    for process in world.running():
        ask(world, process, m.WantSeat())


def remove(world, victim):
    ask(world, victim, m.Remove(world.rng.choice(world.people)))


def pause(world, victim):
    ask(world, victim, m.Pause())
    ask(world, victim, m.Pause(False), after=a_while(world) / 3)


def step_away(world, victim):
    ask(world, victim, m.SetPresence(world.rng.choice(["sitting_out", "bot_plays"])))


def switch_game(world, victim):
    ask(world, victim, m.Configure(some_settings(world.rng, world.seats)))


def end_match(world, victim):
    ask(world, victim, m.EndMatch())


def separate(world, victim):
    if halted := [host.process for host in world.hosts() if host.room.state.halted]:
        ask(world, world.rng.choice(halted), m.Separate())


def ask(world, process, request, after=0.0):
    def send():
        if not process.client.closed:
            process.send(request)

    world.clock.after(after, process, send)


def _some_link(world, victim):
    ends = [end for end in world.network.ends_of(victim) if end.other.process is not victim]
    return world.rng.choice(ends) if ends else None


def _routes_across(world, side):
    return {(a, b) for a in world.people for b in world.people if (a in side) != (b in side)}


def _split(world, side):
    _block(world, _routes_across(world, side))


def _block(world, routes, at_least=0):
    if not world.stormy:
        return
    world.network.blocked |= routes
    world.clock.after(at_least + a_while(world), None, world.network.unblock, routes)


SUDDEN = (crash, crash, isolate, isolate, close_lid, partition, cut, leave)
FAULTS = (
    *SUDDEN, lose_two_hosts, lose_two_hosts, fade_out, fade_out, fade_out, fade_out,
    defect, power_cut, silence, lag, uneven_partition, leave_in_a_hurry, arrive, arrive,
    want_seat, remove, pause, step_away, switch_game, end_match, separate, separate,
)  # fmt: skip
