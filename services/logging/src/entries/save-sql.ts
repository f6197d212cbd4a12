import { APPEND_ONE, type Prepared } from '@upheld/platform';
import type { SchoolCalendar } from '../calendars/school-calendar.ts';
import { authorJson, ON_THE_DAY, selectMeetings } from '../meetings/meeting-sql.ts';
import type { Author, Meeting } from '../meetings/meeting.ts';
import { isErased } from '../privacy/erased.ts';

export interface MeetingToSave extends Meeting {
  author: Author;
  bySubstitute: boolean;
  /** The last event of the meeting's stream. The hash is in hex. */
  head: { version: number; hash: string } | null;
  /** The stream in which this request was saved before, if it was. */
  savedIn: string | null;
  erasedIds: string[];
  /** The school's, unless it has none or it is the one that the process has. */
  newCalendar: SchoolCalendar | null;
}

/** All that a save needs, in one round trip. Takes the class, date, author, stream, event id and kept calendar. */
export const LOAD_FOR_SAVE: Prepared = {
  name: 'load for save',
  text: selectMeetings(
    '(VALUES ($1::uuid, $2::date))',
    `, ${authorJson('$3::uuid')} AS author,
    NOT EXISTS (SELECT FROM assignments WHERE ${ON_THE_DAY} AND teacher_id = $3 AND NOT substitute) AS "bySubstitute",
    (SELECT json_build_object('version', version, 'hash', encode(hash, 'hex'))
     FROM events WHERE stream = $4 ORDER BY version DESC LIMIT 1) AS head,
    (SELECT stream FROM events WHERE id = $5) AS "savedIn",
    ARRAY(SELECT student_id::text FROM slots JOIN erased_students USING (student_id)
          WHERE class_id = $1 AND slots.date = $2) AS "erasedIds",
    (SELECT calendar FROM calendars
     WHERE calendars.id = calendar_id AND calendar_id IS DISTINCT FROM $6::uuid) AS "newCalendar"`,
  ),
};

/**
 * The event, its outbox row, the entries and the slots, in one statement. After the event's values come the
 * class, date, school, the entries as JSON, whether a substitute wrote them, and the device's time.
 * It fails if a slot is no longer as it was loaded.
 */
export const SAVE: Prepared = {
  name: 'save',
  text: `
    WITH ${APPEND_ONE},
    given AS (
      SELECT * FROM json_to_recordset($16) AS given (
        "studentId" uuid, version int, absent boolean, outcomes text[], words jsonb, result text, "itemSetId" uuid)
    ), updated AS (
      UPDATE slots SET version = given.version, result = given.result, first_entry_at = coalesce(first_entry_at, $8)
      FROM given
      WHERE class_id = $13 AND date = $14 AND student_id = "studentId"
        AND expected AND slots.version = given.version - 1 AND item_set_id = "itemSetId"
      RETURNING given.*
    ), written AS (
      INSERT INTO entries
      SELECT $13, $14, "studentId", version, $7::text::uuid, $8, absent, outcomes,
        CASE WHEN NOT ${isErased('"studentId"')} THEN words END, $17, $18::timestamptz
      FROM updated
    ), stale AS (
      INSERT INTO stale_days VALUES ($15, $14)
    )
    SELECT require_unchanged((SELECT count(*) FROM updated) = (SELECT count(*) FROM given))`,
};
