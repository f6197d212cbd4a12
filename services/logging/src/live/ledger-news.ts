import { Injectable } from '@nestjs/common';
import { Database, Live, log, type Sql } from '@upheld/platform';
import type { MeetingLogged } from '@upheld/proto/logging/v1/logging';
import { holdsToday, MANAGING_TODAY, TEACHING_TODAY } from '../access/conditions.ts';
import { ROSTER_LOCK } from '../slots/recompute.ts';
import { Throttle } from './throttle.ts';

const STAFF_MS = 100;
// Every save in a school reaches its admins, whose queries are the dearest.
const OVERSEERS_MS = 10_000;
const USERS_IN_A_NOTICE = 5000;

const teachersOf = (classIds: string): string => `
  SELECT teacher_id AS id FROM assignments
  JOIN classes ON classes.id = class_id JOIN schools ON schools.id = classes.school_id
  WHERE class_id = ANY(${classIds}) AND ${holdsToday('assignments')}`;
const managersOf = (studentIds: string): string =>
  `SELECT manager_id AS id FROM ${MANAGING_TODAY} WHERE student_id = ANY(${studentIds})`;

const CONCERNED = {
  SCHOOL: `${teachersOf('SELECT id FROM classes WHERE school_id = ANY($1)')}
    UNION ${managersOf('SELECT id FROM students WHERE school_id = ANY($1)')}`,
  CLASS: `${teachersOf('$1')} UNION ${managersOf('SELECT student_id FROM enrollments WHERE class_id = ANY($1)')}`,
  STUDENT: `${managersOf('$1')} UNION SELECT teacher_id FROM ${TEACHING_TODAY} WHERE student_id = ANY($1)`,
};

const SCHOOLS = {
  SCHOOL: 'SELECT id FROM schools WHERE id = ANY($1)',
  CLASS: 'SELECT DISTINCT school_id AS id FROM classes WHERE id = ANY($1)',
  STUDENT: 'SELECT DISTINCT school_id AS id FROM students WHERE id = ANY($1)',
};

const idsFrom = async (sql: Sql, text: string, values: unknown[]): Promise<string[]> =>
  (await sql.query<{ id: string }>(text, values)).map(({ id }) => id);

/** Tells open pages that slots or entries have changed. */
@Injectable()
export class LedgerNews {
  private readonly staff = new Throttle(STAFF_MS, (ids) => {
    for (let start = 0; start < ids.length; start += USERS_IN_A_NOTICE) {
      this.live.tell({ topic: 'ledger', to: { userIds: ids.slice(start, start + USERS_IN_A_NOTICE) } });
    }
  });
  private readonly schools = new Throttle(OVERSEERS_MS, (adminsOf) =>
    this.live.tell({ topic: 'ledger', to: { adminsOf, roles: ['COMPLIANCE_OFFICER'] } }),
  );

  constructor(
    private readonly database: Database,
    private readonly live: Live,
  ) {}

  async saved(sql: Sql, saves: readonly MeetingLogged[]): Promise<void> {
    const classIds = saves.map(({ classId }) => classId);
    const studentIds = saves.flatMap(({ entries }) => entries.map(({ studentId }) => studentId));
    this.staff.add(
      await idsFrom(sql, `${teachersOf('$1')} UNION ${managersOf('$2')}`, [classIds, studentIds]),
    );
    this.schools.add(saves.map(({ schoolId }) => schoolId));
  }

  /** Tells those concerned before `copy` as well as after it, since one who lost a student must stop showing them. */
  async aroundCopy(
    tx: Sql,
    kind: keyof typeof CONCERNED,
    ids: string[],
    copy: () => Promise<void>,
  ): Promise<void> {
    const before = await idsFrom(tx, CONCERNED[kind], [ids]);
    await copy();
    const after = await idsFrom(tx, CONCERNED[kind], [ids]);
    const schoolIds = await idsFrom(tx, SCHOOLS[kind], [ids]);

    // `tx` holds the lock, so getting it means that the copy and its slots are committed.
    this.database
      .transaction((next) => next.lock(ROSTER_LOCK))
      .then(() => {
        this.staff.add([...before, ...after]);
        this.schools.add(schoolIds);
      })
      .catch((err: unknown) => log.warn({ err }, 'A live update was not sent'));
  }
}
