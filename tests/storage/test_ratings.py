import shutil
from pathlib import Path

from chessapp.storage.library import Library
from chessapp.storage.profiles import Profile
from chessapp.storage.ratings import RatedGame

SAMPLES = Path(__file__).parents[1] / "data/library"


def game(name, points, profile="ann", at=0):
    return RatedGame(name, profile, at, 1000, points)


def test_a_first_rating_starts_from_the_opponent_and_each_profile_has_its_own(library):
    library.ratings.add(game("a", 0.5))
    library.ratings.add(game("b", 1, "ben"))
    assert library.ratings.of("ann").value == 1000 < library.ratings.of("ben").value
    assert library.ratings.change_by("b") == (None, library.ratings.of("ben"))
    assert library.ratings.of("cy") is None


def test_a_game_counts_once(library):
    library.ratings.add(game("a", 1))
    first = library.ratings.of("ann")
    library.ratings.add(game("a", 0))
    assert library.ratings.of("ann") == first


def test_withdrawing_a_game_rates_the_later_ones_as_if_it_had_never_been(library):
    for each in (game("a", 1), game("b", 0), game("c", 1), game("x", 1, "ben"), game("y", 1, "ben")):
        library.ratings.add(each)
    library.ratings.withdraw("b")
    assert library.ratings.change_by("b") is None
    assert library.ratings.change_by("c") == library.ratings.change_by("y")


def test_a_game_after_a_long_rest_moves_the_rating_more(library):
    for profile, last in (("ann", 0), ("ben", 10**8)):
        for number in range(20):
            library.ratings.add(game(f"{profile}{number}", 0.5, profile))
        library.ratings.add(game(profile, 1, profile, at=last))
    assert library.ratings.of("ben").value > library.ratings.of("ann").value + 20


def test_a_rating_goes_with_its_profile(library):
    library.profiles.save(Profile("ann", "Ann", "fox"))
    library.ratings.add(game("a", 1))
    library.profiles.remove("ann")
    assert library.ratings.of("ann") is None


def test_a_version_2_library_that_cannot_be_written_keeps_its_profiles(tmp_path, monkeypatch):
    path = Path(shutil.copy(SAMPLES / "version-2.sqlite", tmp_path))
    monkeypatch.setattr("chessapp.storage.database._is_locked", lambda _: True)
    with Library(path) as library:
        [profile, *_] = library.profiles.all()
        assert (library.ratings.of(profile.id), library.ratings.change_by("a")) == (None, None)
    assert path.read_bytes() == (SAMPLES / "version-2.sqlite").read_bytes()


def test_the_sample_of_version_3_opens_with_its_rating(tmp_path):
    with Library(Path(shutil.copy(SAMPLES / "version-3.sqlite", tmp_path))) as library:
        [profile] = library.profiles.all()
        stored = library.last_open("play")
        assert library.ratings.change_by(stored.state["rating"]["id"]).after == library.ratings.of(profile.id)
        assert (profile.name, round(library.ratings.of(profile.id).value)) == ("Anna", 625)
