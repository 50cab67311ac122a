"""Everything that the window can do."""

from chessapp.ui import files, network, study
from chessapp.ui.features.about import Help
from chessapp.ui.features.announcements import Announcements
from chessapp.ui.features.browsing import Browsing
from chessapp.ui.features.clocks import Clocks
from chessapp.ui.features.copying import Copying
from chessapp.ui.features.endings import Endings
from chessapp.ui.features.engines import Engines
from chessapp.ui.features.feature import Feature
from chessapp.ui.features.hints import Hints
from chessapp.ui.features.move_box import Typing
from chessapp.ui.features.new_games import NewGames
from chessapp.ui.features.notes import Notes
from chessapp.ui.features.players import Players
from chessapp.ui.features.sounds import Sounds
from chessapp.ui.features.status import StatusLine
from chessapp.ui.features.styling import Styling
from chessapp.ui.features.undoing import Undoing

# Built, and then launched, in this order. While it is being built, a feature may use those before it.
FEATURES: tuple[type[Feature], ...] = (
    Styling,
    StatusLine,
    Players,
    Clocks,
    Browsing,
    Undoing,
    *files.FEATURES,
    NewGames,
    Endings,
    Hints,
    Engines,
    Copying,
    Notes,
    Typing,
    Announcements,
    Sounds,
    *network.FEATURES,
    *study.FEATURES,
    Help,
)
