-- Nodes that the user's jobs stay off. Times are seconds since 1970.
CREATE TABLE avoided_nodes (
    cluster INTEGER NOT NULL REFERENCES clusters ON DELETE CASCADE,
    node TEXT NOT NULL,
    reason TEXT NOT NULL,
    added_at INTEGER NOT NULL,
    -- NULL for never.
    expires_at INTEGER,
    PRIMARY KEY (cluster, node)
);
