-- Help belongs to one attempt, so nothing is kept about a deal. An attempt with no move had only inherited its help.
DROP TABLE marks;
UPDATE saves SET assisted = 0
WHERE NOT EXISTS (SELECT * FROM moves WHERE save = id) AND slot NOT LIKE 'daily-%' AND slot != 'retry';

-- A replay no longer keeps a removed photo.
DROP TABLE replayed_pictures;

-- The values are those of `Place`. Times are in milliseconds since 1970, and let devices agree on order and rotation.
ALTER TABLE photos RENAME COLUMN removed TO place;
ALTER TABLE photos ADD COLUMN added_at INTEGER;
ALTER TABLE photos ADD COLUMN turned_at INTEGER;
CREATE INDEX photos_by_date ON photos (added_at, id);

ALTER TABLE settings ADD COLUMN changed_at INTEGER;
ALTER TABLE settings ADD COLUMN imported INTEGER;

-- Whether a speed solve was left for another, and how many different photos there were when cards were dealt from them.
ALTER TABLE saves ADD COLUMN given_up INTEGER;
ALTER TABLE saves ADD COLUMN photos_available INTEGER;

-- The grid and frame that the player chose for a picture of the album.
CREATE TABLE framings (picture TEXT PRIMARY KEY, chosen_at INTEGER NOT NULL, code TEXT NOT NULL, cut TEXT NOT NULL) STRICT;

-- What a part of a picture looks like at a glance, so that cards are compared without decoding their photos.
CREATE TABLE likenesses (picture TEXT NOT NULL, part TEXT NOT NULL, likeness BLOB NOT NULL, PRIMARY KEY (picture, part)) STRICT;

-- A hash of the id of each thing that the player has removed, so that an import does not bring it back unasked.
CREATE TABLE removals (fingerprint BLOB PRIMARY KEY) STRICT;

-- Hashes of each crop that was sent in a deck and of its photo, so that a crop which comes back is recognised.
CREATE TABLE sent_crops (crop BLOB PRIMARY KEY, photo BLOB NOT NULL) STRICT;
