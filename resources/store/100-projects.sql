-- Folders on this computer that have been opened or run as projects. Paths are absolute, without links.
CREATE TABLE projects (
    folder BLOB PRIMARY KEY,
    -- 0 once the user has removed it from the list.
    is_listed INTEGER NOT NULL DEFAULT 1,
    -- JSON: the chosen script, each script's cluster and arguments, the files that are sent although they look secret or
    -- large, and the clusters that it has run on or builds an environment on.
    choices TEXT NOT NULL DEFAULT '{}'
);

-- The hashes of a project's files, each with the version of the file that it belongs to. It only saves reading them.
CREATE TABLE project_hashes (
    folder BLOB PRIMARY KEY,
    hashes BLOB NOT NULL
);

-- The snapshot that was last sent, against which the next is sent as a difference. It is checked before each use.
CREATE TABLE latest_snapshots (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    project BLOB NOT NULL,
    listing BLOB NOT NULL,
    PRIMARY KEY (cluster, project)
);

-- Where an earlier snapshot holds a content, so that it is not sent again. It is checked at each use.
CREATE TABLE sent_files (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    project BLOB NOT NULL,
    content BLOB NOT NULL,
    snapshot BLOB NOT NULL,
    path BLOB NOT NULL,
    modified INTEGER NOT NULL,
    PRIMARY KEY (cluster, project, content)
) WITHOUT ROWID;

CREATE TABLE runs (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    id TEXT NOT NULL,
    -- The run's folder on the cluster.
    folder BLOB NOT NULL,
    -- The project's folder on this computer. NULL for a run that another computer started.
    local_folder BLOB,
    -- A copy of the record on the cluster, and the lines that are still to be added to it there.
    record BLOB NOT NULL,
    unsent BLOB,
    -- 1 if the cluster no longer has the record.
    is_gone INTEGER NOT NULL DEFAULT 0,
    -- 1 once the files that the project asks for have been fetched.
    is_fetched INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (cluster, id)
);

CREATE INDEX submissions_by_owner ON submissions (owner);

-- Files on this computer that a fetch wrote. One that still has this version may be replaced by a newer copy of its source.
CREATE TABLE fetched_files (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    source_folder BLOB NOT NULL,
    path BLOB NOT NULL,
    version BLOB NOT NULL,
    PRIMARY KEY (cluster, source_folder, path)
) WITHOUT ROWID;
