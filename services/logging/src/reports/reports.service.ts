import { create } from '@bufbuild/protobuf';
import { Injectable } from '@nestjs/common';
import {
  AppError,
  Clock,
  Database,
  EventStore,
  isId,
  Live,
  pageSize,
  readCursor,
  timeAndId,
  toConnection,
  type Call,
  type Connection,
  type NewEvent,
  type PageArgs,
  type Sql,
} from '@upheld/platform';
import { ReportCommentSchema, ReportGeneratedSchema } from '@upheld/proto/logging/v1/logging';
import { randomUUID } from 'node:crypto';
import { Parameters } from '../access/conditions.ts';
import { Reaches } from '../access/reach.ts';
import type { Filter } from '../compliance/filter.ts';
import { HeavyWork } from '../compliance/heavy-work.ts';
import { coverageFrom, coverageOf } from './coverage.ts';
import { countChanged, freezeRows, studentsIn, summarizeRows } from './frozen-rows.ts';
import { checkRows, checkSubjects, readableBy } from './report-access.ts';
import { commentSubject, historyOf, type Step } from './report-history.ts';
import { evolve, returnReport, supersedeReport, type Coverage, type Report } from './report.decider.ts';
import { reportStream } from './reports.projection.ts';

export type ListArgs = PageArgs & {
  status?: Report['status'] | null;
  superseded?: boolean | null;
  oldestFirst?: boolean | null;
};

interface Order {
  id: string;
  filter: Filter;
  coverage: Coverage;
  limitedTo: string[];
  supersedesId?: string;
}

type Change = Pick<NewEvent, 'id' | 'data' | 'sealed'>;

@Injectable()
export class ReportsService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly reaches: Reaches,
    private readonly heavy: HeavyWork,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  async generate(call: Call, filter: Filter): Promise<Report> {
    const reach = await this.reaches.of(call);
    await checkSubjects(this.database, filter, reach);
    const id = randomUUID();
    call.about('Report', id);

    const coverage = coverageFrom(call.principal.id, reach, filter, this.clock.now());
    const order = { id, filter, coverage, limitedTo: coverage.whole ? [] : [...call.principal.roles] };
    const report = await this.heavy.run(filter, () =>
      this.database.transaction((tx) => this.freeze(tx, call, order)),
    );
    call.saw(await studentsIn(this.database, id));
    return this.announce(report);
  }

  async supersede(call: Call, supersedesId: string): Promise<Report> {
    const old = await this.open(call, supersedesId);
    const reach = await this.reaches.of(call);
    await checkSubjects(this.database, old.filter, reach);
    const id = randomUUID();
    const coverage = await coverageOf(this.database, old);

    const replace = async (tx: Sql): Promise<Report> => {
      const current = await this.current(tx, old.id);
      await this.append(tx, call, old.id, current, { data: supersedeReport(current, id) });
      const order = { id, filter: old.filter, coverage, limitedTo: old.limited_to, supersedesId: old.id };
      const made = await this.freeze(tx, call, order);
      await checkRows(tx, id, reach);
      return made;
    };
    const report = await this.heavy.run(old.filter, () => this.database.transaction(replace));
    call.saw(await studentsIn(this.database, id));
    return this.announce(report);
  }

  async open(call: Call, id: string): Promise<Report> {
    call.about('Report', id);
    const parameters = new Parameters();
    const readable = readableBy(call.principal.id, await this.reaches.of(call), parameters);
    const [report] = await this.database.query<Report & { readable: boolean }>(
      `SELECT *, ${readable} AS readable FROM reports WHERE id = ${parameters.add(isId(id) ? id : null)}`,
      parameters.values,
    );
    if (!report) throw new AppError('NOT_FOUND', 'There is no such report.');
    if (!report.readable) throw new AppError('FORBIDDEN', 'You do not have access to this report.');
    noteStudents(call, [report]);
    return report;
  }

  async list(call: Call, args: ListArgs): Promise<Connection<Report>> {
    const { status, superseded, oldestFirst, first, after } = args;
    const [time, beyond, direction] = oldestFirst
      ? ['coalesce(submitted_at, generated_at)', '>', 'ASC']
      : ['generated_at', '<', 'DESC'];
    const size = pageSize(first);
    const parameters = new Parameters();
    const cursor = readCursor(after, timeAndId)?.map((value) => parameters.add(value));
    const reports = await this.database.query<Report>(
      `SELECT * FROM reports WHERE ${readableBy(call.principal.id, await this.reaches.of(call), parameters)}
       ${status ? `AND status = ${parameters.add(status)}` : ''}
       AND coalesce((superseded_by_id IS NOT NULL) = ${parameters.add(superseded)}, true)
       ${cursor ? `AND (${time}, id) ${beyond} (${cursor.join()})` : ''}
       ORDER BY ${time} ${direction}, id ${direction} LIMIT ${size + 1}`,
      parameters.values,
    );
    const page = toConnection(reports, size, (report) => [
      (oldestFirst && report.submitted_at) || report.generated_at,
      report.id,
    ]);
    noteStudents(call, page.nodes);
    return page;
  }

  async change(call: Call, id: string, decide: (report: Report) => Change): Promise<Report> {
    await this.open(call, id);
    const changed = await this.database.transaction(async (tx) => {
      const report = await this.current(tx, id);
      return this.append(tx, call, id, report, decide(report));
    });
    return this.announce(changed);
  }

  sendBack(call: Call, reportId: string, text: string): Promise<Report> {
    const id = randomUUID();
    const sealed = { [commentSubject(id)]: create(ReportCommentSchema, { text }) };
    return this.change(call, reportId, (report) => ({ id, data: returnReport(report), sealed }));
  }

  async history({ id }: Report): Promise<Step[]> {
    return historyOf(await this.store.read(this.database, reportStream(id)));
  }

  /** Each reads every row of its report, so those of one request take turns and hold one connection. */
  changedRows(call: Call, report: Report): Promise<number> {
    const turns = call.once(countChanged, () => ({ last: Promise.resolve(0) }));
    return (turns.last = turns.last.then(async () => {
      const selection = { filter: report.filter, coverage: await coverageOf(this.database, report) };
      return countChanged(this.database, report.id, { ...selection, now: this.clock.now() });
    }));
  }

  private async freeze(tx: Sql, call: Call, order: Order): Promise<Report> {
    const { id, filter, coverage } = order;
    await freezeRows(tx, id, { filter, coverage, now: this.clock.now() });
    const { counts, digest, schoolIds } = await summarizeRows(tx, id);
    const data = create(ReportGeneratedSchema, {
      ...order,
      totals: counts,
      rowsDigest: digest,
      schoolIds: [...new Set([...schoolIds, ...(await namedSchools(tx, filter))])],
    });
    return this.append(tx, call, id, undefined, { data });
  }

  private async current(tx: Sql, id: string): Promise<Report> {
    const events = await this.store.read(tx, reportStream(id));
    return events.reduce<Report | undefined>(evolve, undefined) as Report;
  }

  private async append(
    tx: Sql,
    call: Call,
    id: string,
    report: Report | undefined,
    change: Change,
  ): Promise<Report> {
    const event = { ...change, stream: reportStream(id), version: (report?.version ?? 0) + 1 };
    const stored = await this.store.append(tx, [event], { actor: call.principal.id });
    return stored.reduce(evolve, report) as Report;
  }

  private announce(report: Report): Report {
    const userIds = [report.generated_by, report.coverage?.userId ?? '', ...report.submitters].filter(isId);
    this.live.tell({
      topic: 'reports',
      to: { userIds, roles: ['COMPLIANCE_OFFICER'], adminsOf: report.school_ids },
    });
    return report;
  }
}

/** A report on one student shows their name and figures before it is exported. */
function noteStudents(call: Call, reports: readonly Report[]): void {
  call.saw(reports.flatMap(({ filter }) => filter.studentId ?? []));
}

async function namedSchools(tx: Sql, { schoolId, classId, studentId }: Filter): Promise<string[]> {
  const rows = await tx.query<{ id: string }>(
    `SELECT id FROM schools WHERE id = $1
     UNION SELECT school_id FROM classes WHERE id = $2 UNION SELECT school_id FROM students WHERE id = $3`,
    [schoolId, classId, studentId],
  );
  return rows.map(({ id }) => id);
}
