"""The record that a game between two seats begins with."""

import time

from chessapp.game.game import Game
from chessapp.game.odds import start_for_rematch
from chessapp.play.practice_openings import play_opening
from chessapp.play.seat import PERSON, Seats
from chessapp.rules.colour import BLACK, COLOURS, WHITE
from chessapp.rules.setup import Setup
from chessapp.translation import translate


def new_game(seats: Seats, start: Setup | None = None, match_round: int = 0) -> Game:
    tags = {"Event": translate("events", "Casual game"), "Date": time.strftime("%Y.%m.%d")}
    tags |= {colour.name: seats[colour].name for colour in COLOURS if seats[colour].name}
    white, black = seats[WHITE].control, seats[BLACK].control
    if white is not None and black is not None:
        tags["TimeControl"] = white.tag()
        if white != black:
            tags |= {"WhiteTimeControl": white.tag(), "BlackTimeControl": black.tag()}
    if match_round:
        tags |= {"Event": translate("events", "Match"), "Round": str(match_round)}
    game = Game(start, tags)
    play_opening(game, seats)
    return game


def rematch_of(game: Game, seats: Seats, match_round: int = 0) -> tuple[Game, Seats]:
    """The colours are swapped. Each player keeps their clock, and any odds that they gave."""
    swapped = {}
    for colour, seat in seats.items():
        # A person's name may have been edited since the game began.
        name = game.tags.get(colour.name, "").strip("?") if seat.kind == PERSON else seat.name
        swapped[colour.opponent] = seat._replace(name=name)
    return new_game(swapped, start_for_rematch(game.start), match_round), swapped
