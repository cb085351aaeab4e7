ALTER TABLE clusters ADD COLUMN guards_jobs INTEGER NOT NULL DEFAULT 1;

-- What the guard found and did before an attempt of a job. Each node's records are a row of node_checks.
CREATE TABLE guard_results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    -- Its file on the cluster: TIME-JOB-RESTARTS-ACTION.
    name TEXT NOT NULL,
    -- The host list of the nodes that the job should leave, and the first finding there.
    bad_nodes TEXT,
    cause TEXT,
    place INTEGER,
    detail TEXT,
    gpus_checked INTEGER NOT NULL,
    -- As in job_gpus.
    gpus TEXT,
    is_emulated INTEGER NOT NULL,
    is_mended INTEGER NOT NULL,
    UNIQUE (cluster, name)
);
