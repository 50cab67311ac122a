"""Export Board as Picture."""

from functools import partial
from pathlib import Path

from chessapp.models.game_model import GameModel
from chessapp.storage.atomic import atomic_write
from chessapp.storage.errors import StorageError
from chessapp.translation import translate
from chessapp.ui.board.layer import BoardStyle
from chessapp.ui.board.picture import Picture
from chessapp.ui.common.file_chooser import FileChooser, suggested_name
from chessapp.ui.common.message import MessageLine
from chessapp.ui.common.settings import Settings


def export_picture(model: GameModel, look: BoardStyle, settings: Settings, message: MessageLine) -> None:
    write = partial(_write, Picture(model, look), message)
    chooser = FileChooser(translate("files", "Export Board"), settings, message, write)
    kinds = [translate("files", "PNG picture (*.png)"), translate("files", "SVG drawing (*.svg)")]
    chooser.for_saving(suggested_name(model.game) + ".png", kinds).open()


def _write(picture: Picture, message: MessageLine, path: Path) -> None:
    if (render := {".png": picture.as_png, ".svg": picture.as_svg}.get(path.suffix.lower())) is None:
        message.say(translate("files", "The name of the picture must end in .png or .svg"), problem=True)
        return
    try:
        with atomic_write(path) as stream:
            stream.write(render())
    except StorageError as error:
        message.say(str(error), problem=True)
    else:
        message.say(translate("files", "Saved as {name}").format(name=path.name))
