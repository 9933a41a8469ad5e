from concurrent.futures import ThreadPoolExecutor

from tests.support.seat import play_together


def sit_down(lan, *options):
    first, second, third = lan.laptops(3)
    table = ("--seats", "3", "--pace", "0", "--code", "4242", "--room", "Friday", *options)
    host = first.lanplay("host", "holdem", "--name", "Ana", *table)
    host.expect("room")
    return [
        host,
        second.lanplay("join", "friday", "--code", "4242", "--name", "Budi"),
        third.lanplay("join", "--code", "4242", "--name", "Citra"),
    ]


def test_three_laptops_play_a_cash_game(lan):
    seats = sit_down(lan, "--rounds", "6")
    play_together(*seats)
    assert [seat.finish() for seat in seats] == [0, 0, 0]
    results = seats[0].seen("result")
    assert [result["round"] for result in results] == [1, 2, 3, 4, 5, 6]
    assert {sum(result["standings"]) for result in results} == {0}
    assert seats[1].seen("result") == seats[2].seen("result") == results
    first_hands = [card for seat in seats for card in seat.seen("view")[0]["hand"]]
    assert len(set(first_hands)) == 6


def test_three_laptops_play_a_whole_tournament(lan):
    seats = sit_down(lan, "--set", "tournament=yes", "--set", "stack=1,000")

    def shove(legal):
        return legal[-1] if ".." not in legal[-1] else "raise " + legal[-1].partition("..")[2]

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda seat: seat.play(choose=shove), seats))
    assert [seat.finish() for seat in seats] == [0, 0, 0]
    for seat in seats:  # the knocked-out stayed to see the end
        assert sorted(seat.seen("result")[-1]["standings"]) == [-1000, -1000, 2000]
