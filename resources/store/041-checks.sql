-- One row for each node of a sweep: the job that checks it, and then what the probe printed.
-- Times are seconds since 1970.
CREATE TABLE node_checks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    sweep TEXT NOT NULL,
    node TEXT NOT NULL,
    -- planned, sending, queued, done or cancelled.
    state TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    -- It is not submitted after this.
    expires_at INTEGER NOT NULL,
    most_queued INTEGER NOT NULL,
    node_gpus INTEGER NOT NULL,
    -- For sbatch, as shell words.
    options BLOB NOT NULL,
    script BLOB NOT NULL,
    job INTEGER,
    verdict TEXT,
    -- The probe's JSON lines, as qCompress packs them.
    records BLOB,
    -- The end of the job's standard error.
    messages TEXT,
    -- Why there is no verdict.
    problem TEXT,
    -- 0 for a run with a fault planted on real hardware.
    is_history INTEGER NOT NULL DEFAULT 1
);

CREATE INDEX checks_of_nodes ON node_checks (cluster, node);
CREATE INDEX checks_of_sweeps ON node_checks (cluster, sweep);
CREATE INDEX checks_by_state ON node_checks (cluster, state);

-- The latest answer about each part of a node.
CREATE TABLE node_health (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    node TEXT NOT NULL,
    -- latest, environment, gpus, framework, or gpu:UUID/PCI.
    subject TEXT NOT NULL,
    verdict TEXT NOT NULL,
    -- Where to draw a GPU. It is not its identity. For gpus, how many the job was granted.
    place INTEGER,
    is_emulated INTEGER NOT NULL,
    checked_at INTEGER NOT NULL,
    check_id INTEGER NOT NULL,
    PRIMARY KEY (cluster, node, subject)
);
