-- The file that a submitted script came from, so that a fix can be saved to it. The cluster is 0 for this computer.
ALTER TABLE submissions ADD COLUMN origin_path BLOB;

ALTER TABLE submissions ADD COLUMN origin_cluster INTEGER;
