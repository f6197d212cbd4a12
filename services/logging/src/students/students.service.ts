import { Injectable } from '@nestjs/common';
import { addDays, Clock, Database, dateIn, ServiceConfig, type Call } from '@upheld/platform';
import { Parameters } from '../access/conditions.ts';
import { Reaches } from '../access/reach.ts';
import { withCalendars } from '../calendars/stored-calendars.ts';
import { figuresOf, type Counts, type Figures } from '../compliance/figures.ts';
import { matching } from '../compliance/filter.ts';
import { countsAt, IS_LATE, statusAt, TALLY, WITH_LATEST_ENTRY } from '../compliance/status-sql.ts';
import { isAnswered } from '../follow-ups/follow-up-sql.ts';
import { CLASS_JSON, type Class } from '../roster/roster.ts';
import { studentLedger, type LedgerSlot, type StudentLedger } from './student-ledger.ts';

const CASE_LOAD_DAYS = 30;
const RECENT_DAYS = 7;

interface CaseCounts {
  studentId: string;
  unansweredNotProvided: number;
  openFollowUps: number;
  overdueFollowUps: number;
}

export interface CaseLoadFigures {
  from: string;
  to: string;
  recentCompletions: number;
  students: (CaseCounts & { compliance: Figures })[];
}

/** The ledger by student. */
@Injectable()
export class StudentsService {
  constructor(
    private readonly database: Database,
    private readonly reaches: Reaches,
    private readonly clock: Clock,
    private readonly config: ServiceConfig,
  ) {}

  async ledger(call: Call, studentId: string, from: string, to: string): Promise<StudentLedger> {
    const { today, wordings } = await this.reaches.student(call, studentId);
    const parameters = new Parameters();
    const filter = { studentId, from, to: to < today ? to : today };
    const slots = await this.database.query<LedgerSlot>(
      `SELECT slot.class_id AS "classId", slot.date, items, outcomes,
         ${statusAt(parameters.add(this.clock.now()))} AS status, ${IS_LATE} AS late
       FROM slots slot ${WITH_LATEST_ENTRY}
       WHERE ${matching(filter, await this.reaches.of(call), parameters)} ORDER BY slot.date, slot.class_id`,
      parameters.values,
    );
    const classes = await this.database.query<{ class: Class }>(
      `SELECT ${CLASS_JSON} AS class FROM classes JOIN schools ON schools.id = school_id WHERE classes.id = ANY($1)`,
      [[...new Set(slots.map(({ classId }) => classId))]],
    );
    return studentLedger(
      slots,
      (await withCalendars(this.database, classes)).map((row) => row.class),
      wordings,
    );
  }

  async caseLoad(call: Call): Promise<CaseLoadFigures> {
    const reach = await this.reaches.of(call);
    const to = await this.todayFor(reach.studentIds);
    const from = addDays(to, 1 - CASE_LOAD_DAYS);
    const parameters = new Parameters();
    const today = parameters.add(to);
    const rows = await this.database.query<CaseCounts & Counts & { recent: number }>(
      `SELECT wanted.id AS "studentId", counts.*, pending.*
       FROM unnest(${parameters.add(reach.studentIds)}::uuid[]) AS wanted (id),
       LATERAL (
         SELECT ${countsAt(parameters.add(this.clock.now()))},
           coalesce(sum(recent), 0)::bigint AS recent, coalesce(sum(unanswered), 0)::bigint AS "unansweredNotProvided"
         FROM (
           SELECT ${TALLY},
             count(*) FILTER (WHERE result = 'COMPLIANT' AND date > ${today}::date - ${RECENT_DAYS}) AS recent,
             count(*) FILTER (WHERE result = 'NON_COMPLIANT' AND NOT ${isAnswered(reach, parameters)}) AS unanswered
           FROM slots slot
           WHERE slot.student_id = wanted.id AND slot.expected AND slot.date BETWEEN ${parameters.add(from)} AND ${today}
           GROUP BY slot.due_at) tallies) counts,
       LATERAL (SELECT count(*) AS "openFollowUps", count(*) FILTER (WHERE due_on < ${today}) AS "overdueFollowUps"
                FROM follow_ups WHERE student_id = wanted.id AND status = 'OPEN') pending
       ORDER BY wanted.id`,
      parameters.values,
    );
    call.saw(reach.studentIds);
    return {
      from,
      to,
      recentCompletions: rows.reduce((sum, { recent }) => sum + recent, 0),
      students: rows.map((row) => ({ ...row, compliance: figuresOf(row) })),
    };
  }

  /** Across time zones it is the latest date, so that nothing logged today is left out. */
  private async todayFor(studentIds: string[]): Promise<string> {
    const schools = await this.database.query<{ zone: string }>(
      'SELECT DISTINCT time_zone AS zone FROM students JOIN schools ON schools.id = school_id WHERE students.id = ANY($1)',
      [studentIds],
    );
    const now = this.clock.now();
    const dates = schools.map(({ zone }) => dateIn(zone, now));
    return dates.sort().at(-1) ?? dateIn(this.config.settings.UPHELD_TIME_ZONE, now);
  }
}
