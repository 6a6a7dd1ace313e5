-- A photo's date, caption, collections and wrapping, as `Notes` writes them.
ALTER TABLE photos ADD COLUMN notes TEXT;

CREATE TABLE collections (id TEXT PRIMARY KEY, added_at INTEGER NOT NULL, named_at INTEGER NOT NULL, name TEXT NOT NULL) STRICT;

-- A hash of each file that came in a folder, so that adding the folder again decodes only what is new.
CREATE TABLE sources (digest BLOB PRIMARY KEY, photo TEXT NOT NULL) STRICT;
CREATE INDEX sources_by_photo ON sources (photo);

-- Today's photo on this device, once the album has changed during the day. Days count from the year 1.
CREATE TABLE featured (picture TEXT PRIMARY KEY, day INTEGER NOT NULL) STRICT;

-- Cards now show a photo whole, so they are compared afresh.
DELETE FROM likenesses;
