"""What a face is given to draw of a Pokeran table.

Its offers are `play`, `pass`, `clear`, `sort` (value: rank, suit, or none for the other one),
`next_play`, `previous_play`, `unseen` and, where there are bombs, `bomb`;
for keys, `pick` (value: a rank), `swap_suit` (value: up or down) and `undo`;
for fingers, `select` (value: the ids of all the picks) and
`arrange_card` (value: an id, then its place from 0).
"""

from msgspec import Struct

from engine.cards import Card, Cards
from engine.game import Seat
from lanplay.client.models import Felt
from lanplay.client.panels import Grid
from lanplay.client.text import NOTHING, Line


class Held(Struct, frozen=True):
    id: int  # the same for as long as it is held, and not that of its twin from another deck
    card: Card


class Play(Struct, frozen=True):
    name: str
    cards: Cards


class Unseen(Struct, frozen=True):
    title: str
    counts: tuple[tuple[Card, int], ...]  # every card, weakest first, and how many may be out
    where: str  # they may be


class PokeranFelt(Felt, frozen=True, tag="pokeran"):
    caption: Line  # what is to be beaten, who leads, or what the last play was
    short_caption: Line = NOTHING  # if there is a shorter way to say it
    remark: Line = NOTHING  # on a clear table: why that player leads, or what the game is about
    table: Cards = ()
    owner: Seat | None = None  # who played them
    bomb: bool = False  # the cards on the table are one, or several
    earlier: tuple[Play, ...] = ()  # in this trick, or the last of the one before; oldest first
    earlier_label: str = ""
    chain: Line = NOTHING
    result: Grid | None = None  # winner first. A row's rank is how it finished; its tag, a title
    totals: Grid | None = None  # along with the result
    unseen: Unseen | None = None  # None without aids
    deal_size: int = 0
    hand: tuple[Held, ...] = ()  # in the player's order
    picks: tuple[int, ...] = ()  # ids, oldest first
    advice: Line = NOTHING  # under the hand, unless there is a note
    suit_order: tuple[int, ...] = (0, 1, 2, 3)  # low to high
