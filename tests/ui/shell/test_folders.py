"""The folders must never move: people's games are in them."""

import platformdirs
import pytest

from chessapp.ui.common.folders import library_path, log_folder, settings_folder

VARIABLES = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME")


@pytest.mark.parametrize("value", [None, "", " ", "relative/path", "/my Шахматы/{}", "/slash/{}/"])
def test_the_folders_are_those_that_platformdirs_names(monkeypatch, value):
    monkeypatch.delenv("CHESSAPP_HOME")
    for variable in VARIABLES:
        monkeypatch.delenv(variable, raising=False)
        if value is not None:
            monkeypatch.setenv(variable, value.format(variable))
    usual = platformdirs.PlatformDirs("chessapp", appauthor=False)
    assert library_path() == usual.user_data_path / "library.sqlite"
    assert settings_folder() == usual.user_config_path
    assert log_folder() == usual.user_log_path


def test_a_chosen_home_holds_everything(home):
    assert {library_path().parent, settings_folder(), log_folder()} == {home}
