import { AppError, type Named, type Sql } from '@upheld/platform';
import { withCalendars } from '../calendars/stored-calendars.ts';
import { IS_LATE, statusAt } from '../compliance/status-sql.ts';
import type { Words } from '../meetings/meeting.ts';
import { IS_ERASED } from '../reports/export-rows.ts';
import {
  CLASS_JSON,
  type Class,
  type ClassInCalendar,
  type Period,
  type PlanPeriod,
  type Wordings,
} from '../roster/roster.ts';
import type { Item, Outcome } from '../slots/item.ts';
import type { SlotStatus } from '../slots/slot-status.ts';
import type { OtherStudent } from './redactor.ts';

export interface StudentRow extends Required<Named> {
  id: string;
  school: string;
  timeZone: string;
  opensOn: string | null;
  plans: PlanPeriod[];
  wordings: Wordings;
}

export interface SlotRow {
  class_id: string;
  date: string;
  due_at: Date;
  expected: boolean;
  status: SlotStatus;
  late: boolean;
  items: Item[];
  plan_types: string[];
  plan_version_ids: string[];
}

export interface EntryRow {
  class_id: string;
  date: string;
  version: number;
  author_id: string;
  by_substitute: boolean;
  recorded_at: Date;
  device_time: Date | null;
  absent: boolean;
  outcomes: Outcome[];
  words: Words | null;
}

export interface FollowUpRow {
  id: string;
  issue: string;
  action: string;
  status: string;
  class_id: string | null;
  class_name: string | null;
  date: string | null;
  accommodation_ids: string[];
  owner_id: string;
  due_on: string;
  note: string | null;
  resolution: string | null;
  created_by: string;
  created_at: Date;
  closed_by: string | null;
  closed_at: Date | null;
}

/** As stored: nothing in it is redacted yet. */
export interface LedgerRows {
  student: StudentRow;
  /** The days asked for. */
  period: Period;
  now: Date;
  others: OtherStudent[];
  /** Of all staff, by id. */
  names: Map<string, string>;
  classes: ClassInCalendar[];
  enrollments: (Period & { class_id: string })[];
  assignments: (Period & { class_id: string; teacher_id: string; substitute: boolean })[];
  caseLoads: (Period & { manager_id: string })[];
  slots: SlotRow[];
  entries: EntryRow[];
  followUps: FollowUpRow[];
}

const NAMES = 'first_name AS "firstName", last_name AS "lastName", number AS "studentNumber"';

// A backdated change can remove an enrollment and leave its entries, so slots count too.
const SEATS =
  '(SELECT class_id, student_id FROM enrollments UNION ALL SELECT class_id, student_id FROM slots) seats';

const OTHERS = `
  WITH theirs AS (SELECT DISTINCT class_id FROM ${SEATS} WHERE student_id = $1),
  classmates AS (SELECT DISTINCT student_id FROM ${SEATS} WHERE class_id = ANY(ARRAY(TABLE theirs)))
  SELECT ${NAMES}, id IN (TABLE classmates) AS classmate FROM students
  WHERE id <> $1 AND NOT ${IS_ERASED} AND (id IN (TABLE classmates) OR school_id IN (
    SELECT school_id FROM students WHERE id = $1 UNION SELECT school_id FROM classes WHERE id IN (TABLE theirs)))`;

// Those about a meeting in the period, and those that were open during it.
const FOLLOW_UPS = `
  SELECT follow_ups.*, classes.name AS class_name FROM follow_ups LEFT JOIN classes ON classes.id = class_id
  WHERE student_id = $1 AND ((date >= $2 AND date < $3) OR ((created_at AT TIME ZONE $4)::date < $3
    AND (closed_at IS NULL OR (closed_at AT TIME ZONE $4)::date >= $2)))
  ORDER BY created_at, follow_ups.id`;

/** `tx` must be one snapshot. */
export async function readLedgerRows(tx: Sql, id: string, period: Period, now: Date): Promise<LedgerRows> {
  const [student] = await tx.query<StudentRow>(
    `SELECT students.id, ${NAMES}, plans, wordings, name AS school, time_zone AS "timeZone", opens_on AS "opensOn"
     FROM students JOIN schools ON schools.id = school_id WHERE students.id = $1 AND NOT ${IS_ERASED}`,
    [id],
  );
  if (!student) throw new AppError('NOT_FOUND', 'There is no student with this id.');

  const values = [id, period.starts, period.ends];
  const dated = 'student_id = $1 AND date >= $2 AND date < $3';
  const overlapping = 'student_id = $1 AND ends > $2 AND starts < $3 AND starts < ends ORDER BY starts';
  const slots = await tx.query<SlotRow>(
    `SELECT class_id, date, due_at, expected, items, item_sets.plan_types, plan_version_ids,
       ${statusAt('$4')} AS status, ${IS_LATE} AS late
     FROM slots slot JOIN item_sets ON item_sets.id = item_set_id WHERE ${dated} ORDER BY date, class_id`,
    [...values, now],
  );
  const enrollments = await tx.query<LedgerRows['enrollments'][number]>(
    `SELECT * FROM enrollments WHERE ${overlapping}`,
    values,
  );
  const classIds = [...new Set([...slots, ...enrollments].map((row) => row.class_id))];
  const classes = await tx.query<{ class: Class }>(
    `SELECT ${CLASS_JSON} AS class FROM classes JOIN schools ON schools.id = school_id
     WHERE classes.id = ANY($1) ORDER BY classes.name, classes.id`,
    [classIds],
  );
  const staff = await tx.query<{ id: string; name: string }>(
    "SELECT id, trim(first_name || ' ' || last_name) AS name FROM users",
  );
  return {
    student,
    period,
    now,
    slots,
    enrollments,
    classes: (await withCalendars(tx, classes)).map((row) => row.class),
    names: new Map(staff.map((user) => [user.id, user.name])),
    others: await tx.query(OTHERS, [id]),
    assignments: await tx.query(
      'SELECT * FROM assignments WHERE class_id = ANY($1) ORDER BY starts, substitute, teacher_id',
      [classIds],
    ),
    caseLoads: await tx.query(`SELECT * FROM case_loads WHERE ${overlapping}`, values),
    entries: await tx.query(`SELECT * FROM entries WHERE class_id = ANY($4) AND ${dated} ORDER BY version`, [
      ...values,
      classIds,
    ]),
    followUps: await tx.query(FOLLOW_UPS, [...values, student.timeZone]),
  };
}
