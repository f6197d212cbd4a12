import { Injectable } from '@nestjs/common';
import { Clock, Database, type Call } from '@upheld/platform';
import { Parameters } from '../access/conditions.ts';
import { Reaches } from '../access/reach.ts';
import { figuresOf, type Counts, type Figures } from '../compliance/figures.ts';
import type { Filter } from '../compliance/filter.ts';
import { HeavyWork } from '../compliance/heavy-work.ts';
import { countsAt } from '../compliance/status-sql.ts';
import { labelled, overlaps, type Dimension, type Named } from './dimensions.ts';
import { groupTallies, nameSql, studentTallies, type Scope } from './group-sql.ts';
import type { Cohort } from './suppression.ts';

export interface AnalyticsGroup {
  key: string;
  label: string;
  compliance: Figures;
}

export interface Cohorts {
  groups: (Cohort & { label: string })[];
  total: Cohort;
}

type CohortRow = Cohort & (Named | { key: null });

const NOBODY: Cohort = { compliant: 0, nonCompliant: 0, missing: 0, late: 0, students: [] };

@Injectable()
export class AnalyticsService {
  constructor(
    private readonly database: Database,
    private readonly reaches: Reaches,
    private readonly heavy: HeavyWork,
    private readonly clock: Clock,
  ) {}

  async groups(call: Call, filter: Filter, by: Dimension): Promise<AnalyticsGroup[]> {
    const scope = await this.scopeOf(call, filter, by);
    const read = (): Promise<(Counts & Named)[]> =>
      this.database.query(
        `SELECT key, ${nameSql(by)} AS name, ${countsAt(scope.now)} FROM (${groupTallies(by, scope)}) tallies GROUP BY key`,
        scope.parameters.values,
      );
    // The rollups answer for the other dimensions.
    const rows = await (by === 'CLASS' || by === 'ACCOMMODATION' ? this.heavy.run(filter, read) : read());
    if (filter.studentId && rows.length > 0) call.saw([filter.studentId]);
    return labelled(by, rows).map((row) => ({ key: row.key, label: row.label, compliance: figuresOf(row) }));
  }

  /** The groups that have a log in the total, with their students. One statement, so that they agree with the total. */
  async cohorts(call: Call, filter: Filter, by: Dimension, minimum: number): Promise<Cohorts> {
    const scope = await this.scopeOf(call, filter, by);
    const firstFew = overlaps(by) ? '' : `[1:${scope.parameters.add(minimum)}]`;
    const read = (): Promise<CohortRow[]> =>
      this.database.query(
        `SELECT key, ${nameSql(by)} AS name, sum(compliant)::bigint AS compliant, sum("nonCompliant")::bigint AS "nonCompliant",
         sum(missing)::bigint AS missing, sum(late)::bigint AS late,
         to_json((array_agg(json_build_object('id', student_id, 'logs', compliant + "nonCompliant" + missing)))${firstFew}) AS students
       FROM (
         SELECT key, student_id, ${countsAt(scope.now)}
         FROM ((${studentTallies(by, scope)}) UNION ALL (${studentTallies(null, scope)})) tallies GROUP BY key, student_id
       ) each_student WHERE compliant + "nonCompliant" + missing > 0 GROUP BY key`,
        scope.parameters.values,
      );
    const rows = await this.heavy.run(filter, read);
    if (filter.studentId && rows.length > 0) call.saw([filter.studentId]);
    return {
      groups: labelled(
        by,
        rows.filter((row): row is Cohort & Named => row.key !== null),
      ),
      total: rows.find(({ key }) => key === null) ?? NOBODY,
    };
  }

  private async scopeOf(call: Call, filter: Filter, by: Dimension): Promise<Scope> {
    call.about('Analytics', `${by} ${filter.from} ${filter.to}`);
    const reach = await this.reaches.of(call);
    const parameters = new Parameters();
    return { filter, reach, parameters, now: parameters.add(this.clock.now()) };
  }
}
