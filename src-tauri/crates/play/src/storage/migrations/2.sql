-- Where copies of one attempt went different ways, the id that they share.
ALTER TABLE saves ADD COLUMN origin INTEGER;
ALTER TABLE wins ADD COLUMN origin INTEGER;
CREATE INDEX saves_by_origin ON saves (origin) WHERE origin IS NOT NULL;
CREATE INDEX wins_by_origin ON wins (origin) WHERE origin IS NOT NULL;

ALTER TABLE saves ADD COLUMN played_at INTEGER;
-- The shape of the screen that the board was laid out for.
ALTER TABLE saves ADD COLUMN room REAL;
CREATE INDEX wins_without_par ON wins (won_at) WHERE par IS NULL;

-- Who has played a deal or helped with it. From here on, `assisted` is 2 for a deal that was only seen before.
CREATE TABLE marks (deal TEXT NOT NULL, witness INTEGER NOT NULL, PRIMARY KEY (deal, witness)) STRICT;

-- The pictures that replays show, so that a launch need not read the replays.
CREATE TABLE replayed_pictures (id TEXT PRIMARY KEY) STRICT;

-- The faces that a game was dealt from a deck of the player's own.
ALTER TABLE saves ADD COLUMN deck TEXT;
CREATE TABLE decks (id TEXT PRIMARY KEY, removed INTEGER NOT NULL, content TEXT NOT NULL) STRICT;

-- Their photos are among the removed ones, which keeps them out of the library.
CREATE TABLE postcards (id TEXT PRIMARY KEY, photo TEXT NOT NULL, removed INTEGER NOT NULL, content TEXT NOT NULL) STRICT;

-- The moves that a search found for par, and the finished game that a practice plays on from.
ALTER TABLE saves ADD COLUMN way TEXT;
ALTER TABLE saves ADD COLUMN source TEXT;
