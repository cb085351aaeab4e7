-- Tunnels to jobs, so that each gets the same local port after a restart. No token is ever stored.
CREATE TABLE tunnels (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    job TEXT NOT NULL,
    -- 0 for a notebook, whose port is read from the job each time.
    remote_port INTEGER NOT NULL,
    is_on_loopback INTEGER NOT NULL,
    local_port INTEGER NOT NULL,
    PRIMARY KEY (cluster, job, remote_port)
);

CREATE TABLE notebook_presets (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    -- Empty for the choice that was last started.
    name TEXT NOT NULL,
    script BLOB,
    folder BLOB,
    setup BLOB,
    -- 'any', 'lab' or 'classic'.
    interface TEXT NOT NULL,
    PRIMARY KEY (cluster, name)
);
