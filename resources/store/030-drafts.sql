-- The editor's open tabs. A draft outlives its cluster, so these are no foreign keys. 0 is no cluster.
CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    file_name BLOB,
    text BLOB,
    saved_text BLOB,
    path BLOB,
    path_cluster INTEGER,
    cluster INTEGER,
    work_dir BLOB,
    arguments TEXT,
    options TEXT
);
