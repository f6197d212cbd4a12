// These are written apart from logging's own, so that the floor does not slow down when those do.

/** Takes the class, date, teacher, stream and event id. */
export const READ = `
  SELECT classes.school_id, classes.name, subject, room, schedules, schools.name AS school, time_zone,
    EXISTS (SELECT FROM assignments WHERE class_id = $1 AND teacher_id = $3 AND starts <= $2 AND $2 < ends) AS teaches,
    (SELECT count(*) FROM enrollments WHERE class_id = $1 AND starts <= $2 AND $2 < ends) AS enrolled,
    (SELECT first_name || ' ' || last_name FROM users WHERE id = $3) AS author,
    head.version, head.hash,
    EXISTS (SELECT FROM events WHERE id = $5) AS repeated,
    (SELECT json_agg(slot) FROM (
       SELECT student_id, number, first_name, last_name, wordings, slots.version, item_set_id, items, plan_version_ids,
         ARRAY(SELECT to_json(entries) FROM entries
               WHERE slots.version > 0 AND (class_id, date, student_id) = ($1, $2, slots.student_id)) AS entries
       FROM slots JOIN students ON students.id = student_id JOIN item_sets ON item_sets.id = item_set_id
       WHERE class_id = $1 AND date = $2 AND expected) slot) AS slots
  FROM classes JOIN schools ON schools.id = school_id
  LEFT JOIN (SELECT version, hash FROM events WHERE stream = $4 ORDER BY version DESC LIMIT 1) head ON true
  WHERE classes.id = $1`;

/**
 * Takes the event's id, stream, version, data, teacher, time and hash, then the class, date, school and entries.
 * The outbox row is marked as published: relaying it would be the product's work, done on the floor's time.
 */
export const WRITE = `
  WITH event AS (
    INSERT INTO events (id, stream, version, type, data, sealed, actor, at, tag, key_version, hash)
    VALUES ($1::uuid, $2, $3, 'floor', $4, '', $5::text, $6, $1::uuid::text, 1, $7)
  ), message AS (
    INSERT INTO outbox (id, type, lane, envelope, published_at) VALUES ($1, 'floor', 0, $4, $6)
  ), updated AS (
    UPDATE slots SET version = given.version, result = given.result, first_entry_at = coalesce(first_entry_at, $6)
    FROM json_to_recordset($11) AS given (student_id uuid, version int, outcomes text[], result text, item_set_id uuid)
    WHERE class_id = $8 AND date = $9 AND slots.student_id = given.student_id
      AND expected AND slots.version = given.version - 1 AND slots.item_set_id = given.item_set_id
    RETURNING given.*
  ), written AS (
    INSERT INTO entries (class_id, date, student_id, version, author_id, recorded_at, absent, outcomes)
    SELECT $8, $9, student_id, version, $5::text::uuid, $6, false, outcomes FROM updated
  ), stale AS (
    INSERT INTO stale_days VALUES ($10, $9)
  )
  SELECT require_unchanged(count(*) = $12) FROM updated`;

/** Takes the teacher and the date. */
export const DAY = `
  SELECT class_id || '_' || $2::date AS id, $2::date::text AS date, json_build_object('id', class_id, 'name', name) AS class,
    (SELECT coalesce(json_agg(json_build_object(
        'status', coalesce(result, 'OPEN'), 'late', coalesce(first_entry_at >= due_at, false), 'version', slots.version,
        'student', json_build_object('id', students.id, 'studentNumber', number, 'firstName', first_name, 'lastName', last_name),
        'items', items, 'wordings', wordings, 'outcomes', outcomes)), '[]')
     FROM slots JOIN students ON students.id = student_id JOIN item_sets ON item_sets.id = item_set_id
     LEFT JOIN entries USING (class_id, date, student_id, version)
     WHERE slots.class_id = assignments.class_id AND slots.date = $2 AND expected) AS slots
  FROM assignments JOIN classes ON classes.id = class_id WHERE teacher_id = $1 AND starts <= $2 AND $2 < ends`;
