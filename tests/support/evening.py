"""Friends at one table on a test LAN, for faults to happen to."""

from tests.support.seat import play_until

NAMES = "Ana", "Budi", "Citra", "Dewi", "Eka", "Fajar"
TITLE, CODE, ROUNDS = "Friday", "4821", 3


class Friend:
    """One person and their laptop, through any number of processes."""

    def __init__(self, name, laptop):
        self.name, self.laptop = name, laptop
        self.runs = []

    @property
    def seat(self):
        return self.runs[-1]

    def start(self, *arguments):
        self.runs.append(self.laptop.lanplay(*arguments, "--name", self.name))
        return self.seat

    def seen(self, type_):
        return [line for run in self.runs for line in run.seen(type_)]

    def view_under(self, host):
        """The first view under a new host, who has kept the room's title and code."""
        room = self.seat.expect("room")
        assert (room["host"], room["room"], room["code"]) == (host.name, TITLE, CODE)
        return self.seat.expect("view")

    def verdicts(self):
        return {audit["round"]: audit["verdict"] for audit in self.seen("audit")}


class Evening:
    """The first hosts, and the others sit clockwise in their order."""

    def __init__(self, lan, game, *flags, people=3, multicast=True):
        self.game = game
        self.friends = [Friend(name, lan.laptop()) for name in NAMES[:people]]
        host, *guests = self.friends
        for friend in self.friends:
            friend.laptop.block_multicast(not multicast)
        table = "--room", TITLE, "--code", CODE, "--seats", people, "--rounds", ROUNDS
        host.start("host", game, *table, "--pace", 0, "--clock", 0, *flags).expect("room")
        for guest in guests:
            guest.start("join", host.laptop.address, "--code", CODE).expect("room")

    def stop_at(self, friend, round):
        """Play until that friend is to move in that round, and everyone has seen it dealt."""
        seats = [each.seat for each in self.friends]

        play_until(lambda: any(s.last("view").get("round") == round for s in seats), *seats)
        for seat in seats:
            if seat.last("view").get("round") != round:
                seat.until(lambda line: line["type"] == "view" and line["round"] == round)
        play_until(lambda: friend.seat.turn, *seats)
        return friend.seat.last("view"), friend.seat.turn

    def views(self):
        for friend in self.friends:
            friend.seat.catch_up()
        return [friend.seat.last("view") for friend in self.friends]

    def finish(self, *friends):
        """Play the match out. Each has then heard of every round once, and counted it once."""
        seats = [friend.seat for friend in friends]
        play_until(lambda: all(seat.last("end") for seat in seats), *seats)
        assert [(seat.finish(), seat.stderr) for seat in seats] == [(0, "")] * len(seats)
        results = friends[0].seen("result")
        assert [result["round"] for result in results] == list(range(1, ROUNDS + 1))
        stats = [friend.laptop.lanplay("stats", "--name", friend.name) for friend in friends]
        for friend, report in zip(friends, stats, strict=True):
            assert friend.seen("result") == results
            assert friend.seen("error") == []
            assert "mismatch" not in [audit["verdict"] for audit in friend.seen("audit")]
            assert friend.laptop.saved_tables() == []
            boards = [b for b in report.read()["leaderboards"] if b["period"] == "all_time"]
            mine = [p for board in boards for p in board["players"] if p["name"] == friend.name]
            total = results[-1]["standings"][self.friends.index(friend)]
            assert sum(line["rounds"] for line in mine) == ROUNDS
            assert sum(line["score"] for line in mine) == total
        return results
