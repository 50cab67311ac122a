"""The library's tables, as the steps that made them. See docs/development/library-format.md."""

MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            white TEXT NOT NULL, black TEXT NOT NULL, result TEXT NOT NULL, event TEXT NOT NULL,
            date TEXT NOT NULL, variant TEXT NOT NULL, plies INTEGER NOT NULL, words TEXT NOT NULL,
            saved_at REAL NOT NULL, opened INTEGER, deleted_at REAL,
            digest TEXT NOT NULL, state TEXT NOT NULL, record TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_opened ON games (opened)",
        "CREATE INDEX games_by_saved ON games (deleted_at, saved_at)",
    ),
    (
        "CREATE TABLE profiles (id TEXT PRIMARY KEY, name TEXT NOT NULL, picture TEXT NOT NULL)",
        "ALTER TABLE games ADD COLUMN white_player TEXT",
        "ALTER TABLE games ADD COLUMN black_player TEXT",
        "ALTER TABLE games ADD COLUMN series TEXT",
        """CREATE INDEX games_by_players ON games (white_player, black_player, series, result, deleted_at)
            WHERE series IS NOT NULL""",
    ),
    (
        """CREATE TABLE rated_games (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE, profile TEXT NOT NULL, ended_at REAL NOT NULL,
            opponent REAL NOT NULL, points REAL NOT NULL,
            rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL
        )""",
        "CREATE INDEX rated_games_by_profile ON rated_games (profile, id)",
    ),
    (
        """CREATE TABLE solved_exercises (
            profile TEXT NOT NULL, exercise TEXT NOT NULL, stars INTEGER NOT NULL, solved_at REAL NOT NULL,
            UNIQUE (profile, exercise)
        )""",
        """CREATE TABLE puzzle_tries (
            id INTEGER PRIMARY KEY, profile TEXT NOT NULL, puzzle TEXT NOT NULL, tried_at REAL NOT NULL,
            result TEXT NOT NULL, streak INTEGER NOT NULL, UNIQUE (profile, puzzle)
        )""",
        "CREATE INDEX puzzle_tries_in_order ON puzzle_tries (profile, id)",
        """CREATE TABLE puzzle_ratings (
            profile TEXT NOT NULL, theme TEXT NOT NULL, rated_at REAL NOT NULL,
            rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL, UNIQUE (profile, theme)
        )""",
        """CREATE TABLE schedules (
            profile TEXT NOT NULL, deck TEXT NOT NULL, position TEXT NOT NULL, due REAL NOT NULL,
            tried_at REAL, stability REAL, difficulty REAL, UNIQUE (profile, deck, position)
        )""",
        """CREATE TABLE reviewed_games (
            id INTEGER PRIMARY KEY, profile TEXT NOT NULL, game TEXT NOT NULL, themes TEXT NOT NULL,
            UNIQUE (profile, game)
        )""",
        """CREATE TABLE mistakes (
            profile TEXT NOT NULL, position TEXT NOT NULL, game TEXT NOT NULL, card TEXT NOT NULL,
            UNIQUE (profile, position)
        )""",
        """CREATE TABLE repertoires (
            id INTEGER PRIMARY KEY AUTOINCREMENT, profile TEXT NOT NULL, path TEXT NOT NULL,
            side TEXT NOT NULL, stamp TEXT NOT NULL, UNIQUE (profile, path, side)
        )""",
        """CREATE TABLE branches (
            profile TEXT NOT NULL, position TEXT NOT NULL, repertoire INTEGER NOT NULL, card TEXT NOT NULL,
            UNIQUE (profile, position, repertoire)
        )""",
        "CREATE INDEX branches_by_repertoire ON branches (repertoire)",
    ),
    (
        *(
            f"ALTER TABLE games ADD COLUMN {column}"
            for column in (
                *("identity INTEGER", "first_identity INTEGER", "day INTEGER", "pace INTEGER"),
                *("notes INTEGER", "remarks INTEGER"),
                *("white_rating INTEGER", "black_rating INTEGER", "opening TEXT", "start TEXT", "line BLOB"),
            )
        ),
        "CREATE INDEX games_by_identity ON games (identity)",
        "CREATE INDEX games_by_first_identity ON games (first_identity) WHERE first_identity IS NOT NULL",
        """CREATE INDEX games_to_catalogue ON games (id)
            WHERE line IS NULL AND deleted_at IS NULL AND saved_at != 0""",
        """CREATE TABLE collections (
            id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, name TEXT NOT NULL,
            profile TEXT, player TEXT NOT NULL DEFAULT '', bookmark TEXT NOT NULL DEFAULT ''
        )""",
        "INSERT INTO collections (id, kind, name) VALUES (1, 'own', '')",
        """CREATE TABLE members (
            collection INTEGER NOT NULL, game INTEGER NOT NULL, PRIMARY KEY (collection, game)
        ) WITHOUT ROWID""",
        "INSERT INTO members SELECT 1, id FROM games",
        "CREATE TABLE review_queue (id INTEGER PRIMARY KEY, game INTEGER NOT NULL UNIQUE)",
        """CREATE TABLE search_blocks (
            block INTEGER NOT NULL, source TEXT NOT NULL, lines BLOB NOT NULL, UNIQUE (block, source)
        )""",
        """CREATE TRIGGER game_saved AFTER INSERT ON games WHEN new.digest != '' BEGIN
            INSERT INTO members VALUES (1, new.id);
        END""",
        """CREATE TRIGGER game_changed AFTER UPDATE OF line, deleted_at ON games BEGIN
            DELETE FROM search_blocks WHERE block = new.id >> 11;
            DELETE FROM review_queue WHERE game = new.id AND new.deleted_at IS NOT NULL;
        END""",
        """CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
            DELETE FROM members WHERE collection IN (SELECT id FROM collections) AND game = old.id;
            DELETE FROM review_queue WHERE game = old.id;
            DELETE FROM search_blocks WHERE block = old.id >> 11;
        END""",
        """CREATE TRIGGER member_added AFTER INSERT ON members BEGIN
            DELETE FROM search_blocks WHERE block = new.game >> 11;
        END""",
    ),
]
"""Item n takes a library from version n to n + 1. Add to the end; never edit one that was released."""
