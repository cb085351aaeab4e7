-- A job is its Slurm cluster, its id and its first submit time. An id such as 12_3@other holds the first two.
-- slurm_cluster is empty for the default one. SQLite cannot change a key, so those tables are made anew.
CREATE TABLE new_jobs (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    id TEXT NOT NULL,
    group_id INTEGER NOT NULL,
    is_active INTEGER NOT NULL,
    raw_id INTEGER, state TEXT, reason TEXT, dependency TEXT, name BLOB, user TEXT, account TEXT, partition TEXT,
    qos TEXT, submit_time INTEGER, start_time INTEGER, end_time INTEGER, time_used INTEGER, time_limit INTEGER,
    seen_at INTEGER, node_list TEXT, batch_host TEXT, nodes INTEGER, cpus INTEGER, memory INTEGER, gpus INTEGER,
    gpu_type TEXT, exit_code INTEGER, exit_signal INTEGER, restarts INTEGER, is_batch INTEGER, work_dir BLOB,
    command BLOB, std_out BLOB, std_err BLOB,
    first_submit_time INTEGER NOT NULL,
    -- Set where accounting cannot tell exit_code from this.
    other_exit_code INTEGER,
    -- A JSON list.
    earlier_attempts TEXT,
    PRIMARY KEY (cluster, id, first_submit_time)
);

INSERT INTO new_jobs
SELECT *, coalesce(min(submit_time) OVER one_job, min(seen_at) OVER one_job, 0), NULL, NULL FROM jobs
WINDOW one_job AS (PARTITION BY cluster, group_id);

DROP TABLE jobs;
ALTER TABLE new_jobs RENAME TO jobs;
CREATE INDEX job_groups ON jobs (cluster, group_id);
CREATE INDEX jobs_elsewhere ON jobs (cluster, id) WHERE is_active AND instr(id, '@');

-- One row for each attempt, whose own submit time is in first_submit_time.
CREATE TABLE new_accounted_jobs (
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
    first_submit_time INTEGER NOT NULL,
    other_exit_code INTEGER,
    earlier_attempts TEXT,
    peak_cpus REAL,
    PRIMARY KEY (cluster, id, first_submit_time)
);

INSERT INTO new_accounted_jobs
SELECT *, coalesce(submit_time, 0),
    CASE WHEN state = 'FAILED' AND exit_signal = 0 AND exit_code < 128 THEN exit_code + 128 END, NULL, NULL
FROM accounted_jobs;

DROP TABLE accounted_jobs;
ALTER TABLE new_accounted_jobs RENAME TO accounted_jobs;

ALTER TABLE submissions ADD COLUMN slurm_cluster TEXT NOT NULL DEFAULT '';
-- Seconds since 1970, by this computer's clock.
ALTER TABLE submissions ADD COLUMN sent_at INTEGER;
-- NULL until the queue has been read after the submission.
ALTER TABLE submissions ADD COLUMN first_submit_time INTEGER;

-- A submission now keeps its own script. Of several with one number, the stored script and job are the latest one's.
UPDATE submissions SET sent_at = changed_at / 1000, first_submit_time = changed_at / 1000 WHERE state = 'submitted';

UPDATE submissions SET
    script = (SELECT script FROM scripts WHERE cluster = submissions.cluster AND group_id = submissions.group_id),
    first_submit_time = (
        SELECT first_submit_time FROM jobs WHERE cluster = submissions.cluster AND group_id = submissions.group_id
    )
WHERE state = 'submitted' AND changed_at = (
    SELECT max(changed_at) FROM submissions AS later
    WHERE cluster = submissions.cluster AND group_id = submissions.group_id
);

CREATE INDEX unlisted_submissions ON submissions (cluster) WHERE first_submit_time IS NULL;

-- The scripts of jobs that were submitted elsewhere.
CREATE TABLE new_scripts (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    group_id INTEGER NOT NULL,
    slurm_cluster TEXT NOT NULL,
    first_submit_time INTEGER NOT NULL,
    script BLOB NOT NULL,
    PRIMARY KEY (cluster, group_id, slurm_cluster, first_submit_time)
);

INSERT INTO new_scripts
SELECT cluster, group_id, '', coalesce(
    (SELECT first_submit_time FROM jobs WHERE cluster = scripts.cluster AND group_id = scripts.group_id),
    (SELECT submit_time FROM accounted_jobs WHERE cluster = scripts.cluster AND id = CAST(scripts.group_id AS TEXT)),
    0
), script
FROM scripts
WHERE NOT EXISTS (SELECT 1 FROM submissions WHERE cluster = scripts.cluster AND group_id = scripts.group_id);

DROP TABLE scripts;
ALTER TABLE new_scripts RENAME TO scripts;

CREATE TABLE new_diagnoses (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    id TEXT NOT NULL,
    -- Tells both attempts and jobs with one id apart. For a job that never started, its first submit time.
    start_time INTEGER NOT NULL,
    -- A JSON list.
    findings TEXT NOT NULL,
    PRIMARY KEY (cluster, id, start_time)
);

INSERT INTO new_diagnoses
SELECT cluster, id, coalesce(
    start_time,
    (SELECT first_submit_time FROM jobs WHERE cluster = diagnoses.cluster AND id = diagnoses.id),
    (SELECT first_submit_time FROM accounted_jobs WHERE cluster = diagnoses.cluster AND id = diagnoses.id),
    0
), findings
FROM diagnoses;

DROP TABLE diagnoses;
ALTER TABLE new_diagnoses RENAME TO diagnoses;

CREATE TABLE new_gpu_use (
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
    first_submit_time INTEGER NOT NULL,
    PRIMARY KEY (cluster, job, first_submit_time)
);

INSERT INTO new_gpu_use
SELECT *, coalesce((SELECT first_submit_time FROM jobs WHERE cluster = gpu_use.cluster AND id = gpu_use.job), 0)
FROM gpu_use;

DROP TABLE gpu_use;
ALTER TABLE new_gpu_use RENAME TO gpu_use;

-- 0 until the queue has listed the job.
ALTER TABLE tunnels ADD COLUMN first_submit_time INTEGER NOT NULL DEFAULT 0;

UPDATE tunnels SET first_submit_time = coalesce(
    (SELECT first_submit_time FROM jobs WHERE cluster = tunnels.cluster AND id = tunnels.job), 0
);
