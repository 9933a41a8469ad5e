"""The true history of every room: who held office, and which results were announced."""

from collections import defaultdict


class Violation(AssertionError):
    def __init__(self, promise, detail):
        super().__init__(f"{promise}: {detail}")
        self.promise = promise


def require(kept, promise, detail):
    if not kept:
        raise Violation(promise, detail)


class Ledger:
    def __init__(self, hits):
        self.results = defaultdict(dict)  # by room id and number
        self.changes_of_host = 0
        self._hits = hits
        self._offices = defaultdict(dict)  # by room id and term: the latest state sent
        self._floors = {}  # by room id: the term in which the latest result was announced

    def governs(self, host, state):
        offices = self._offices[state.id]
        before = offices.get(state.since)
        if before:
            require(before.host == host, "one host", f"{before.host} and {host} share a term")
        elif offices:
            same = offices[max(offices)].host == host
            self._hits["re-elections" if same else "takeovers"] += 1
            self.changes_of_host += not same
        elif state.since:
            self._hits["separations"] += 1
        if state.host != host:
            self._hits["handovers"] += 1
            self.changes_of_host += 1
        offices[state.since] = state
        if (results := self.results[state.id]) and state.since >= self._floors[state.id]:
            require(_holds(state, results[max(results)]), "round lost", f"{host} lacks a result")

    def announces(self, host, result):
        results, offices = self.results[result.room], self._offices[result.room]
        if result.number in results:
            require(results[result.number] == result, "round changed", f"{result.number}")
            return
        self._hits["rounds settled"] += 1
        terms = [term for term, state in offices.items() if state.host == host] or [0]
        for term, state in offices.items():
            rival = term > max(terms) and not _holds(state, result)
            require(not rival, "one host", f"{host} settles a round behind {state.host}'s back")
        if previous := results.get((result.match, result.round - 1)):
            before = {each.player.id: each.total for each in previous.ledger}
            gains = zip(result.players, result.scores, strict=True)
            totals = tuple(before.get(player.id, 0) + (score or 0) for player, score in gains)
            require(totals == result.totals, "conservation", f"totals jump at {result.number}")
        results[result.number] = result
        self._floors[result.room] = max(terms)


def _holds(state, result):
    latest = state.result
    return latest and (latest.number > result.number or latest == result)
