-- Up Migration

-- Written by `upheld backup`, so that a backup that has stopped coming can be noticed.
CREATE TABLE backups (
  id uuid PRIMARY KEY,
  -- The moment whose records it holds.
  taken_at timestamptz NOT NULL,
  finished_at timestamptz NOT NULL,
  bytes bigint NOT NULL
);
COMMENT ON TABLE backups IS 'insert-only';
