-- Up Migration
-- Each process counts these, to learn that another has destroyed a key which it may hold in memory.
CREATE INDEX subject_keys_destroyed ON subject_keys (subject) WHERE wrapped = '' AND subject NOT LIKE 'blob/%';
