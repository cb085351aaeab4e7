-- Finished jobs as accounting reported them, in the columns of the table jobs, with what they used.
CREATE TABLE accounted_jobs (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    id TEXT NOT NULL,
    raw_id INTEGER, state TEXT, reason TEXT, dependency TEXT, name BLOB, user TEXT, account TEXT, partition TEXT,
    qos TEXT, submit_time INTEGER, start_time INTEGER, end_time INTEGER, time_used INTEGER, time_limit INTEGER,
    seen_at INTEGER, node_list TEXT, batch_host TEXT, nodes INTEGER, cpus INTEGER, memory INTEGER, gpus INTEGER,
    gpu_type TEXT, exit_code INTEGER, exit_signal INTEGER, restarts INTEGER, is_batch INTEGER, work_dir BLOB,
    command BLOB, std_out BLOB, std_err BLOB,
    cpu_time INTEGER,
    peak_memory INTEGER,
    gpu_busy REAL,
    gpu_memory INTEGER,
    submit_line BLOB,
    PRIMARY KEY (cluster, id)
);

-- What the log of a finished job showed. It outlives the log.
CREATE TABLE diagnoses (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    id TEXT NOT NULL,
    -- Tells the runs of a requeued job apart.
    start_time INTEGER,
    -- A JSON list.
    findings TEXT NOT NULL,
    PRIMARY KEY (cluster, id)
);
