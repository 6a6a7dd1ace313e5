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
    fresh INTEGER NOT NULL,
    assisted INTEGER NOT NULL DEFAULT 0,
    par REAL,
    par_exact INTEGER,
    cursor INTEGER NOT NULL DEFAULT 0,
    undone INTEGER NOT NULL DEFAULT 0,
    elapsed_ms INTEGER NOT NULL DEFAULT 0,
    won_at INTEGER,
    -- It follows from the moves, and is kept so that a list need not replay them.
    move_count INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX saves_by_seat ON saves (game, slot, rank);

CREATE TABLE moves (
    save INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    number INTEGER NOT NULL,
    notation TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    PRIMARY KEY (save, number)
) STRICT, WITHOUT ROWID;

-- One row a win, under the id of its save. Saves are pruned; wins are kept.
CREATE TABLE wins (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    size TEXT NOT NULL,
    -- The slot of a daily round or a level.
    course TEXT,
    code TEXT NOT NULL,
    won_at INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    -- Undone moves included.
    all_moves INTEGER NOT NULL,
    par REAL,
    par_exact INTEGER,
    stars INTEGER,
    assisted INTEGER NOT NULL,
    -- Whether it can set a record.
    counts INTEGER NOT NULL
) STRICT;
CREATE INDEX wins_by_date ON wins (game, size, won_at);
CREATE INDEX wins_by_course ON wins (course, game, stars) WHERE course IS NOT NULL;
CREATE INDEX records_by_date ON wins (size, won_at) WHERE counts;
CREATE INDEX records_by_time ON wins (size, elapsed_ms, won_at) WHERE counts;
CREATE INDEX records_by_moves ON wins (size, all_moves, won_at) WHERE counts;
CREATE INDEX records_by_par ON wins (size, all_moves - par, won_at) WHERE counts;

-- The whole game of each win, as an archive holds it.
CREATE TABLE replays (id INTEGER PRIMARY KEY REFERENCES wins ON DELETE CASCADE, game TEXT NOT NULL) STRICT;

CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    turns INTEGER NOT NULL DEFAULT 0,
    removed INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
