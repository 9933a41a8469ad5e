from protocol.messages import Deal
from tests.support.room import Party
from tests.support.scenes import SeatScreen


def test_changes_in_mid_round_add_up():
    party = Party()
    party.join("bo")
    party.host.say(Deal())
    with SeatScreen(party.host) as screen:
        screen.press("u", "s", ">", ">", "up", "x", "a")
        screen.find("when this round ends")
        screen.find("2  Ana")
        party.play_rounds(1)
        party.wait(1)
        assert [each.bot or each.name for each in party.room.state.seats] == [
            "Bo",
            "Ana",
            True,
            True,
        ]


def test_a_full_table_says_why_no_bot_fits():
    with SeatScreen(Party().host) as screen:
        screen.click("Seats")
        screen.click("Add a bot")
        screen.find("the table takes 2 to 4 seats")


def test_removing_a_spectator_asks_first():
    party = Party()
    watcher = party.join("cy", watch=True)
    with SeatScreen(party.host) as screen:
        screen.press("s", "up", "x", "escape")
        assert not watcher.hung_up
        screen.press("x", "y")
        assert watcher.client.closed == "removed"


def test_a_guest_can_only_look():
    party = Party()
    for number in range(32):
        party.join(f"fan{number}", watch=True)
    with SeatScreen(party.join("bo")) as screen:
        screen.press("s", "up", "x", "a", ">")
        screen.find("Fan31")
        assert screen.sent == []
