"""The options that the engine offers, and their present values."""

from abc import ABC, abstractmethod
from functools import cache

from chessapp.engine.client_text import uci_variant_name
from chessapp.engine.imitation.manners import HIGHEST_RATING, LOWEST_RATING
from chessapp.engine.levels import LEVELS
from chessapp.engine.search.memory import DEFAULT_MEGABYTES
from chessapp.engine.uci.words import CommandError, whole_number
from chessapp.rules.variants import VARIANTS, Variant

_USUAL_RATING = 1500


class Option(ABC):
    def __init__(self, name: str, declaration: str) -> None:
        self.name = name
        self.declaration = f"option name {name} type {declaration}"

    @abstractmethod
    def set(self, text: str) -> None:
        """Raises CommandError, and keeps its value, when `text` is not one that it offers."""


class Spin(Option):
    def __init__(self, name: str, default: int, most: int, least: int = 1) -> None:
        super().__init__(name, f"spin default {default} min {least} max {most}")
        self.value = default
        self._least, self._most = least, most

    def set(self, text: str) -> None:
        number = whole_number(self.name, text)
        if not self._least <= number <= self._most:
            raise CommandError(f"{self.name} must be from {self._least} to {self._most}, not {number}")
        self.value = number


class Check(Option):
    def __init__(self, name: str) -> None:
        super().__init__(name, "check default false")
        self.value = False

    def set(self, text: str) -> None:
        if text.lower() not in ("true", "false"):
            raise CommandError(f"{self.name} must be true or false, not {text!r}")
        self.value = text.lower() == "true"


class Combo(Option):
    def __init__(self, name: str, choices: list[str]) -> None:
        super().__init__(name, f"combo default {choices[0]} var {' var '.join(choices)}")
        self.value = choices[0]
        self._choices = choices

    def set(self, text: str) -> None:
        if text.lower() not in self._choices:
            raise CommandError(f"{self.name} must be one of {', '.join(self._choices)}, not {text!r}")
        self.value = text.lower()


class Options:
    def __init__(self) -> None:
        self._variants = {uci_variant_name(variant): variant for variant in VARIANTS if not variant.shuffled}
        self.hash = Spin("Hash", DEFAULT_MEGABYTES, 1024)
        self.multi_pv = Spin("MultiPV", 1, 256)
        self.skill_level = Spin("Skill Level", len(LEVELS), len(LEVELS))
        self.limit_strength = Check("UCI_LimitStrength")
        self.rating = Spin("UCI_Elo", _USUAL_RATING, HIGHEST_RATING, LOWEST_RATING)
        self.analyse_mode = Check("UCI_AnalyseMode")
        self._chess960 = Check("UCI_Chess960")
        self._variant = Combo("UCI_Variant", list(self._variants))
        self.all = [
            self.hash,
            self.multi_pv,
            self.skill_level,
            self.limit_strength,
            self.rating,
            self.analyse_mode,
            self._chess960,
            self._variant,
        ]

    @property
    def variant(self) -> Variant:
        variant = self._variants[self._variant.value]
        return _shuffled(variant) if self._chess960.value else variant

    def set(self, words: list[str]) -> None:
        """From the words after `setoption`. Case makes no difference."""
        lowered = [word.lower() for word in words]
        if "name" not in lowered:
            raise CommandError("setoption needs a name")
        split = lowered.index("value") if "value" in lowered else len(words)
        name = " ".join(words[lowered.index("name") + 1 : split])
        for option in self.all:
            if option.name.lower() == name.lower():
                option.set(" ".join(words[split + 1 :]))
                return
        raise CommandError(f"There is no option {name!r}")


@cache
def _shuffled(variant: Variant) -> Variant:
    return Variant(variant.name, variant.kinds, variant.back_rank, shuffled=True)
