-- One row an attempt. The highest rank of a game and slot is the current one.
CREATE TABLE saves (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    slot TEXT NOT NULL,
    rank INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    code TEXT NOT NULL,
    layout BLOB NOT NULL,
    pictures TEXT NOT NULL,
    assisted INTEGER NOT NULL DEFAULT 0,
    cursor INTEGER NOT NULL DEFAULT 0,
    elapsed_ms INTEGER NOT NULL DEFAULT 0,
    -- These two follow from the moves, and are kept so that a list need not replay them.
    move_count INTEGER NOT NULL DEFAULT 0,
    solved INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX saves_by_seat ON saves (game, slot, rank);

CREATE TABLE moves (
    save INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    number INTEGER NOT NULL,
    notation TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    PRIMARY KEY (save, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    turns INTEGER NOT NULL DEFAULT 0,
    removed INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
