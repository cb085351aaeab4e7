-- What a job was submitted for: script, notebook, gpu-check or environment-change. NULL in rows from before.
-- The owner is the tag of the check (its series, a hyphen and its id), or the id of the change.
ALTER TABLE submissions ADD COLUMN kind TEXT;
ALTER TABLE submissions ADD COLUMN owner TEXT;
ALTER TABLE jobs ADD COLUMN kind TEXT;
ALTER TABLE jobs ADD COLUMN owner TEXT;
ALTER TABLE accounted_jobs ADD COLUMN kind TEXT;
ALTER TABLE accounted_jobs ADD COLUMN owner TEXT;

-- Of several copies of the app, only one can submit a check.
CREATE UNIQUE INDEX submissions_of_checks ON submissions (owner) WHERE kind = 'gpu-check';

-- A check is now open, done or cancelled, and an open one has been sent if it has a submission. Those that were sent
-- before have no receipt, so they are dated too early for one to be asked for. Their jobs are found by their logs.
INSERT INTO submissions (tag, cluster, state, changed_at, kind, owner)
SELECT 'check-' || id, cluster, 'unknown', 0, 'gpu-check', sweep || '-' || id FROM node_checks
WHERE state IN ('sending', 'queued');

UPDATE node_checks SET state = 'open' WHERE state IN ('planned', 'sending', 'queued');
