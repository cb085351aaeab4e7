-- The partial files of uploads and downloads. A row is written before its file, and removed after it.
CREATE TABLE copy_parts (
    -- The cluster that holds the file, or 0 for this computer.
    side INTEGER NOT NULL,
    path BLOB NOT NULL,
    -- The file that it is to become.
    target BLOB NOT NULL,
    -- The source and its version. Empty if the part cannot be continued.
    source BLOB,
    -- The lock file that its copy holds while it runs.
    owner TEXT NOT NULL,
    used INTEGER NOT NULL,
    PRIMARY KEY (side, path)
);
CREATE INDEX copy_parts_by_target ON copy_parts (side, target);

-- Hashes of a version of a file on this computer and one on a cluster that are known to hold the same.
CREATE TABLE equal_files (
    pair BLOB PRIMARY KEY,
    used INTEGER NOT NULL
) WITHOUT ROWID;
