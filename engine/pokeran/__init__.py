"""Pokeran, an Indonesian member of the Big Two family. docs/pokeran.md gives the rules.

Refusals, with their details (`kind` is a `Kind` name in lower case, `cards` is notation):

    round_over                        the round has ended
    not_your_turn
    leader_must_play                  a pass by the leader
    empty_action                      no text at all
    not_a_card         text           text that names no card
    not_in_hand        cards
    must_play_lowest   cards          the match's first lead lacks the lowest card
    not_a_combination  count
    two_in_straight
    bomb_needs_all_suits              four of a rank that lack a suit
    four_needs_a_fifth                four of a rank, where they are no bomb
    no_triples
    double_pair_needs_two_decks
    cannot_lead_bombs                 several bombs as a lead
    bombs_needed       count          too few or too many bombs: it takes exactly `count`
    wrong_kind         kind, count    the play to beat is of this kind, with `count` cards
    too_weak           kind           the kind of the play to beat

A refusal of cards that are held also has, as text, each house rule that is not the default.
"""
