import { AppError, isDate, isId } from '@upheld/platform';
import { GIVES_ACCESS } from '../access/conditions.ts';
import { CLASS_JSON, STUDENT_JSON } from '../roster/roster.ts';
import type { MeetingKey } from './meeting.ts';

export const noSuchMeeting = (): AppError => new AppError('NOT_FOUND', 'There is no such meeting.');

export function parseMeetingId(id: string): MeetingKey {
  const [classId = '', date = '', ...rest] = id.split('_');
  if (!isId(classId) || !isDate(date) || rest.length > 0) throw noSuchMeeting();
  return { classId, date };
}

/** An `Author`. The name is empty only until identity's event has been copied. */
export const authorJson = (id: string): string => `(
  SELECT json_build_object('id', ${id}, 'firstName', coalesce(min(first_name), ''), 'lastName', coalesce(min(last_name), ''))
  FROM users WHERE users.id = ${id})`;

export const ON_THE_DAY = 'class_id = classes.id AND starts <= wanted.date AND wanted.date < ends';

const ENTRIES = `ARRAY(
  SELECT json_build_object(
    'version', entries.version, 'absent', absent, 'outcomes', outcomes, 'words', words,
    'recordedAt', recorded_at, 'deviceTime', device_time,
    'bySubstitute', by_substitute, 'author', ${authorJson('entries.author_id')})
  FROM entries
  WHERE slots.version > 0
    AND (entries.class_id, entries.date, entries.student_id) = (slots.class_id, slots.date, slots.student_id)
  ORDER BY entries.version)`;

/** The columns of a `Meeting` with its stored slots, for each row of `wanted (class_id, date)`. */
export const selectMeetings = (wanted: string, moreColumns: string = ''): string => `
  SELECT wanted.date, ${CLASS_JSON} AS class,
    ARRAY(SELECT teacher_id::text FROM assignments WHERE ${ON_THE_DAY} AND ${GIVES_ACCESS}) AS "teacherIds",
    (SELECT count(*) FROM enrollments WHERE ${ON_THE_DAY}) AS "enrolledCount",
    (SELECT coalesce(json_agg(json_build_object(
        'student', ${STUDENT_JSON}, 'wordings', wordings, 'expected', expected, 'entries', ${ENTRIES},
        'itemSet', json_build_object(
          'id', item_sets.id, 'items', items, 'planTypes', item_sets.plan_types, 'planVersionIds', plan_version_ids))), '[]')
     FROM slots JOIN students ON students.id = student_id JOIN item_sets ON item_sets.id = item_set_id
     WHERE slots.class_id = classes.id AND slots.date = wanted.date) AS slots
    ${moreColumns}
  FROM ${wanted} AS wanted (class_id, date)
  JOIN classes ON classes.id = wanted.class_id JOIN schools ON schools.id = classes.school_id`;
