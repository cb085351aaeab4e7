-- The curves that have been read from a task's logs and metrics files, so that they can be compared without a connection.
CREATE TABLE task_curves (
    cluster INTEGER NOT NULL,
    run TEXT NOT NULL,
    -- The sweep's point or the array's index, and -1 for a plain job.
    task INTEGER NOT NULL,
    -- CBOR, as src/experiments/metricskeeper.cpp writes it.
    curves BLOB NOT NULL,
    PRIMARY KEY (cluster, run, task),
    FOREIGN KEY (cluster, run) REFERENCES runs ON DELETE CASCADE
);
