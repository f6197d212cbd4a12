import { APPEND_ASKED, EVENT_COLUMNS, type Shared } from '@upheld/platform';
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

/** All that a save needs, in one round trip. */
export const LOAD_FOR_SAVE: Shared = {
  name: 'load for save',
  columns: {
    class_id: 'uuid',
    date: 'date',
    writer_id: 'uuid',
    stream: 'text',
    event_id: 'uuid',
    kept_calendar_id: 'uuid',
  },
  text: (asked) =>
    selectMeetings(
      `(${asked})`,
      `, place, ${authorJson('writer_id')} AS author,
      NOT EXISTS (SELECT FROM assignments WHERE ${ON_THE_DAY} AND teacher_id = writer_id AND NOT substitute) AS "bySubstitute",
      (SELECT json_build_object('version', version, 'hash', encode(hash, 'hex'))
       FROM events WHERE stream = wanted.stream ORDER BY version DESC LIMIT 1) AS head,
      (SELECT stream FROM events WHERE id = event_id) AS "savedIn",
      ARRAY(SELECT student_id::text FROM slots JOIN erased_students USING (student_id)
            WHERE class_id = wanted.class_id AND slots.date = wanted.date) AS "erasedIds",
      (SELECT calendar FROM calendars
       WHERE calendars.id = calendar_id AND calendar_id IS DISTINCT FROM kept_calendar_id) AS "newCalendar"`,
    ),
};

// A school whose slots are being recomputed must not hold up the saves of others. Each is then sent again alone.
const NO_LONG_WAIT = "WHERE (SELECT set_config('lock_timeout', '50ms', true)) IS NOT NULL";

/** The event, its outbox row, the entries and the slots, in one statement. It fails if a slot is no longer as it was loaded. */
export const SAVE: Shared = {
  name: 'save',
  columns: {
    ...EVENT_COLUMNS,
    class_id: 'uuid',
    date: 'date',
    school_id: 'uuid',
    entries: 'json',
    by_substitute: 'boolean',
    device_time: 'timestamptz',
  },
  text: (asked, together) => `
    WITH asked AS (${asked} ${together ? NO_LONG_WAIT : ''}), ${APPEND_ASKED},
    given AS (
      SELECT class_id, date, actor, at, by_substitute, device_time, entry.*
      FROM asked, json_to_recordset(entries) AS entry (
        "studentId" uuid, version int, absent boolean, outcomes text[], words jsonb, result text, "itemSetId" uuid)
    ), updated AS (
      UPDATE slots SET version = given.version, result = given.result, first_entry_at = coalesce(first_entry_at, at)
      FROM given
      WHERE (slots.class_id, slots.date, student_id) = (given.class_id, given.date, "studentId")
        AND expected AND slots.version = given.version - 1 AND item_set_id = "itemSetId"
      RETURNING given.*
    ), written AS (
      INSERT INTO entries
      SELECT class_id, date, "studentId", version, actor::uuid, at, absent, outcomes,
        CASE WHEN NOT ${isErased('"studentId"')} THEN words END, by_substitute, device_time
      FROM updated
    ), stale AS (
      INSERT INTO stale_days SELECT school_id, date FROM asked
    )
    SELECT require_unchanged((SELECT count(*) FROM updated) = (SELECT count(*) FROM given))`,
};
