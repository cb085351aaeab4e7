CREATE TABLE clusters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    host TEXT NOT NULL,
    setup TEXT NOT NULL DEFAULT '',
    state_folder TEXT NOT NULL DEFAULT '',
    site TEXT NOT NULL DEFAULT '',
    site_values TEXT NOT NULL DEFAULT '{}',
    -- 0 for a host that only the command line has used.
    is_listed INTEGER NOT NULL
);

CREATE UNIQUE INDEX cluster_names ON clusters (name) WHERE is_listed;

-- The user's own jobs. Times are seconds since 1970, and NULL is unknown.
CREATE TABLE jobs (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    id TEXT NOT NULL,
    group_id INTEGER NOT NULL,
    is_active INTEGER NOT NULL,
    raw_id INTEGER,
    state TEXT,
    reason TEXT,
    dependency TEXT,
    name BLOB,
    user TEXT,
    account TEXT,
    partition TEXT,
    qos TEXT,
    submit_time INTEGER,
    start_time INTEGER,
    end_time INTEGER,
    time_used INTEGER,
    time_limit INTEGER,
    seen_at INTEGER,
    node_list TEXT,
    batch_host TEXT,
    nodes INTEGER,
    cpus INTEGER,
    memory INTEGER,
    gpus INTEGER,
    gpu_type TEXT,
    exit_code INTEGER,
    exit_signal INTEGER,
    restarts INTEGER,
    is_batch INTEGER,
    work_dir BLOB,
    command BLOB,
    std_out BLOB,
    std_err BLOB,
    PRIMARY KEY (cluster, id)
);

CREATE INDEX job_groups ON jobs (cluster, group_id);

CREATE TABLE scripts (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    group_id INTEGER NOT NULL,
    script BLOB NOT NULL,
    PRIMARY KEY (cluster, group_id)
);

-- Written before anything is sent. Options and arguments are quoted as for a shell.
CREATE TABLE submissions (
    tag TEXT PRIMARY KEY,
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    -- sending, submitted, unknown or unsent. One that the user saw fail is removed.
    state TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    group_id INTEGER,
    state_folder BLOB,
    script BLOB,
    file_name BLOB,
    work_dir BLOB,
    options BLOB,
    arguments BLOB
);

CREATE INDEX submitted_groups ON submissions (cluster, group_id);
