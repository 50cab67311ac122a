"""The openings that a game against the computer can begin with."""

from chessapp.game.game import Game
from chessapp.notation.san import parse_san
from chessapp.play.seat import Seat, Seats

OPENINGS = {
    "Alekhine Defense": "e4 Nf6",
    "Benoni Defense": "d4 Nf6 c4 c5 d5 e6",
    "Caro-Kann Defense": "e4 c6 d4 d5",
    "Caro-Kann Defense: Advance Variation": "e4 c6 d4 d5 e5",
    "Catalan Opening": "d4 Nf6 c4 e6 g3",
    "Dutch Defense": "d4 f5",
    "English Opening": "c4",
    "Four Knights Game": "e4 e5 Nf3 Nc6 Nc3 Nf6",
    "French Defense": "e4 e6 d4 d5",
    "French Defense: Advance Variation": "e4 e6 d4 d5 e5",
    "Grünfeld Defense": "d4 Nf6 c4 g6 Nc3 d5",
    "Italian Game": "e4 e5 Nf3 Nc6 Bc4",
    "Italian Game: Evans Gambit": "e4 e5 Nf3 Nc6 Bc4 Bc5 b4",
    "Italian Game: Two Knights Defense": "e4 e5 Nf3 Nc6 Bc4 Nf6",
    "King's Gambit": "e4 e5 f4",
    "King's Indian Defense": "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6",
    "London System": "d4 d5 Nf3 Nf6 Bf4",
    "Modern Defense": "e4 g6 d4 Bg7",
    "Nimzo-Indian Defense": "d4 Nf6 c4 e6 Nc3 Bb4",
    "Petrov's Defense": "e4 e5 Nf3 Nf6",
    "Philidor Defense": "e4 e5 Nf3 d6",
    "Pirc Defense": "e4 d6 d4 Nf6 Nc3 g6",
    "Queen's Gambit": "d4 d5 c4",
    "Queen's Gambit Accepted": "d4 d5 c4 dxc4",
    "Queen's Gambit Declined": "d4 d5 c4 e6",
    "Queen's Indian Defense": "d4 Nf6 c4 e6 Nf3 b6",
    "Ruy Lopez": "e4 e5 Nf3 Nc6 Bb5",
    "Ruy Lopez: Berlin Defense": "e4 e5 Nf3 Nc6 Bb5 Nf6",
    "Réti Opening": "Nf3 d5 c4",
    "Scandinavian Defense": "e4 d5",
    "Scotch Game": "e4 e5 Nf3 Nc6 d4",
    "Sicilian Defense": "e4 c5",
    "Sicilian Defense: Alapin Variation": "e4 c5 c3",
    "Sicilian Defense: Dragon Variation": "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6",
    "Sicilian Defense: Najdorf Variation": "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
    "Slav Defense": "d4 d5 c4 c6",
    "Vienna Game": "e4 e5 Nc3",
}
"""The names are stored with games, and are spelt as the opening's name beside the board is."""


def with_opening(seat: Seat, name: str) -> Seat:
    """The computer's seat holds the opening, so that a rematch begins with it too."""
    return seat._replace(details={**seat.details, "opening": name}) if name else seat


def play_opening(game: Game, seats: Seats) -> None:
    for seat in seats.values():
        for text in OPENINGS.get(str(seat.details.get("opening")), "").split():
            game.play(parse_san(game.position, text))
