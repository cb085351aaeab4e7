-- What sampling saw of a job's GPUs, added up over every time that it was sampled. NULL is unknown.
CREATE TABLE gpu_use (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    job TEXT NOT NULL,
    seconds REAL NOT NULL,
    -- Percentages, over the readings that had one.
    utilisation_sum REAL NOT NULL,
    utilisation_count INTEGER NOT NULL,
    -- Bytes, of one GPU.
    peak_memory INTEGER,
    memory_total INTEGER,
    gpus INTEGER NOT NULL,
    idle_gpus INTEGER NOT NULL,
    is_replayed INTEGER NOT NULL,
    PRIMARY KEY (cluster, job)
);
