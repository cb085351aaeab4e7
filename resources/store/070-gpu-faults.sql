-- Each stretch of time in which a GPU is known to have been faulty. Times are seconds since 1970, by the node's clock.
CREATE TABLE gpu_faults (
    id INTEGER PRIMARY KEY,
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    node TEXT NOT NULL,
    -- As in node_health.
    subject TEXT NOT NULL,
    -- Slurm's index for the GPU. NULL is unknown.
    place INTEGER,
    node_gpus INTEGER NOT NULL,
    is_emulated INTEGER NOT NULL,
    -- The last check that this GPU passed before. NULL if there is none.
    clean_at INTEGER,
    -- The first and the latest check that proved the fault.
    found_at INTEGER NOT NULL,
    proven_at INTEGER NOT NULL,
    check_id INTEGER NOT NULL,
    -- When the latest was read, by this computer's clock.
    noted_at INTEGER NOT NULL,
    -- NULL while the fault stands.
    cleared_at INTEGER,
    -- The user has chosen to use the node all the same.
    is_overridden INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX faults_of_nodes ON gpu_faults (cluster, node);

-- Which GPUs a job held on a node with a faulty one. Slurm says that only while the job runs.
CREATE TABLE job_gpus (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    job TEXT NOT NULL,
    start_time INTEGER NOT NULL,
    -- Lines of a host list, a space, and Slurm's text for the GPUs of each of those nodes.
    gpus TEXT NOT NULL,
    PRIMARY KEY (cluster, job, start_time)
);

-- 1 until gpu_faults has taken the result in.
ALTER TABLE node_checks ADD COLUMN needs_review INTEGER NOT NULL DEFAULT 0;
-- 1 for a result that another command read in passing, until --resume has shown it.
ALTER TABLE node_checks ADD COLUMN is_unshown INTEGER NOT NULL DEFAULT 0;

CREATE INDEX checks_to_review ON node_checks (cluster) WHERE needs_review;

-- The results are packed, so the app itself finds the faults in those that are stored already.
UPDATE node_checks SET needs_review = 1 WHERE state = 'done' AND is_history AND (cluster, node) IN (
    SELECT cluster, node FROM node_checks WHERE verdict = 'fault'
    UNION SELECT cluster, node FROM node_health WHERE verdict = 'fault'
);
