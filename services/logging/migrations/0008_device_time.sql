-- Up Migration

-- What the author's device said the time was. Lateness goes by recorded_at alone.
ALTER TABLE entries ADD COLUMN device_time timestamptz;
