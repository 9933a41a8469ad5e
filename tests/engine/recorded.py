"""What a record keeps of a view: what came of the dealer's questions, and not the asking."""


def on_record(game, view):
    if game.name != "holdem":
        return view
    if view.custom.asking:
        return None
    return view.noting(twice_from=None) if view.custom.twice_from == len(view.table) else view
