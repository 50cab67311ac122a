"""All that there is to practise."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout

from chessapp.models.progress import Progress
from chessapp.play.practice.practices import MyMistakes, Practice, RatedPuzzles, RepertoireDrill, Today
from chessapp.play.practice.puzzle_supply import PuzzleSupply
from chessapp.rules.variants import STANDARD
from chessapp.storage.progress.repertoire_deck import Repertoire
from chessapp.training.glicko import Rating
from chessapp.training.themes import Theme
from chessapp.translation import translate
from chessapp.ui.common.actions import Actions
from chessapp.ui.common.card_button import CardButton
from chessapp.ui.common.icons import set_icon
from chessapp.ui.common.widgets import SingleClickButton, named, small_button
from chessapp.ui.puzzles.figures import rating_text
from chessapp.ui.solving.choice_screen import ChoiceScreen
from chessapp.ui.solving.tiles import Tile, TileGrid

_WIDE_TILE, _NARROW_TILE = 50, 28


class PracticePage(ChoiceScreen):
    """Signals:
    chosen(Practice)
    """

    chosen = Signal(object)

    def __init__(self, progress: Progress, supply: PuzzleSupply, actions: Actions) -> None:
        super().__init__(self.tr("Practice"))
        self._progress, self._supply = progress, supply
        self.back = named(SingleClickButton(self.tr("Back to the Board")), "back_to_board")
        self.title_row.addWidget(self.back)
        self._today = CardButton("today_card", "today", self.tr("Today"), "", is_main=True)
        self._mixed = CardButton("mixed_card", "puzzle", self.tr("Mixed puzzles"), "")
        self._mistakes = CardButton("mistakes_card", "undo", self.tr("My mistakes"), "")
        self._themes = {theme: Tile(f"theme_{theme.key}", theme.title) for theme in Theme}
        self._add = Tile("add_repertoire_tile", self.tr("Add a repertoire…"), "plus")
        self._add.show_detail(self.tr("Any PGN file with variations"))
        exercises = Tile("open_exercises_tile", self.tr("Open a teacher's file…"), "folder")
        exercises.show_detail(self.tr("A PGN of exercises, with the solutions hidden"))
        self.download = Tile("download_tile", self.tr("Download the lichess puzzles"), "download")
        self.download.show_detail(self.tr("Millions more. Needs about 1 GB of disk"))
        self._import = Tile("import_puzzles_tile", self.tr("Import a puzzle database…"), "folder")
        self._repertoire_tiles: dict[Tile, Repertoire] = {}
        self.body.addWidget(cards := TileGrid(_WIDE_TILE))
        cards.set_tiles([self._today, self._mixed, self._mistakes])
        self.add_section(self.tr("By theme"), _NARROW_TILE).set_tiles(list(self._themes.values()))
        self._repertoires = self.add_section(self.tr("Repertoires"), _WIDE_TILE)
        self.add_section(self.tr("More puzzles"), _WIDE_TILE).set_tiles(
            [exercises, self.download, self._import]
        )
        self.setFocusProxy(self._today)
        for button in (self._today, self._mixed, self._mistakes, *self._themes.values()):
            button.clicked.connect(self._on_chosen)
        self._add.clicked.connect(actions["add_repertoire"].trigger)
        exercises.clicked.connect(actions["open_exercises"].trigger)
        self._import.clicked.connect(actions["import_puzzles"].trigger)

    def refresh(self) -> None:
        ratings = self._progress.ask(lambda tables: tables.puzzles.ratings(), dict[Theme | None, Rating]())
        self._today.setAccessibleDescription(Today(self._progress, self._supply).summary())
        self._mistakes.setAccessibleDescription(MyMistakes(self._progress).summary())
        self._mixed.setAccessibleDescription(self._standing(None, ratings.get(None)))
        for theme, tile in self._themes.items():
            tile.show_detail(self._standing(theme, ratings.get(theme)))
        replaces = self.tr("It replaces the one that was imported before")
        self._import.show_detail(
            replaces if self._supply.has_imported else self.tr("lichess_db_puzzle.csv.zst")
        )
        repertoires = self._progress.ask(lambda tables: tables.repertoires.all(), list[Repertoire]())
        self._repertoire_tiles = {self._tile_for(each): each for each in repertoires}
        self._repertoires.set_tiles([*self._repertoire_tiles, self._add])
        self.update()

    def _standing(self, theme: Theme | None, rating: Rating | None) -> str:
        count = self._supply.count(theme)
        if rating is None:
            return translate("puzzles", "1 puzzle | {count:,} puzzles", None, count)
        return translate("puzzles", "Your rating: {rating}").format(rating=rating_text(rating))

    def _tile_for(self, repertoire: Repertoire) -> Tile:
        drill = RepertoireDrill(self._progress, repertoire)
        tile = Tile(
            f"repertoire_{repertoire.id}", drill.title, STANDARD.piece_set.kings[repertoire.side.index]
        )
        tile.show_detail(drill.summary())
        tile.clicked.connect(self._on_chosen)
        removal = QAction(self.tr("Remove this repertoire. Its file and your progress stay"), tile)
        set_icon(removal, "close")
        remove = named(small_button(removal), f"remove_repertoire_{repertoire.id}", removal.text())
        remove.clicked.connect(self._remove)
        corner = QHBoxLayout(tile)
        corner.setContentsMargins(4, 4, 4, 4)
        corner.addWidget(remove, 0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        return tile

    def _on_chosen(self) -> None:
        self.chosen.emit(self._practice_of(self.sender()))

    def _practice_of(self, button: object) -> Practice:
        if button is self._today:
            return Today(self._progress, self._supply)
        if button is self._mistakes:
            return MyMistakes(self._progress)
        if isinstance(button, Tile) and button in self._repertoire_tiles:
            return RepertoireDrill(self._progress, self._repertoire_tiles[button])
        theme = next((theme for theme, tile in self._themes.items() if tile is button), None)
        return RatedPuzzles(self._progress, self._supply, theme)

    def _remove(self) -> None:
        repertoire = next(
            each for tile, each in self._repertoire_tiles.items() if tile is self.sender().parent()
        )
        self._progress.store(lambda tables: tables.repertoires.remove(repertoire))
        self.refresh()
