-- The time of the first move, and how the player has arranged the screen around a table of pieces.
ALTER TABLE saves ADD COLUMN begun_at INTEGER;
ALTER TABLE saves ADD COLUMN desk TEXT;
