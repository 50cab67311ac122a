"""Which language the window speaks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from chessapp.resource_files import resource_path
from chessapp.translation import Translator, use_translator

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "ru": "Русский"}
"""Each by its own name, so that one who cannot read the window can find theirs."""

_installed: list[QTranslator] = []


def language_for(chosen: str) -> str:
    """Unless one is `chosen`, the first that we speak of those that the system asks for."""
    wanted = [chosen, *(tag.partition("-")[0] for tag in QLocale.system().uiLanguages())]
    return next((code for code in wanted if code in LANGUAGES), "en")


def apply_language(chosen: str) -> None:
    """Before any widget is made, since each takes its words once."""
    code = language_for(chosen)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if code == "en":
        QLocale.setDefault(QLocale.system())
        use_translator(Translator())
        return
    folders = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "chessapp": str(resource_path("translations")),
    }
    for name, folder in folders.items():
        _installed.append(translator := QTranslator())
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
    # The Swiss and the Mexicans write numbers differently, so the country counts. The system's own locale
    # will not do: on Linux it can speak German, and still write English dates.
    locale = QLocale(QLocale(code).language(), QLocale.system().territory())
    QLocale.setDefault(locale)
    use_translator(Translator(QCoreApplication.translate, locale.groupSeparator(), locale.decimalPoint()))
