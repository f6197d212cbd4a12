import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { Background, Database, ReadModels, type Sql } from '@upheld/platform';
import type { Parameters } from '../access/conditions.ts';
import { CatchUp } from '../slots/catch-up.ts';
import type { Filter } from './filter.ts';
import { TALLY } from './status-sql.ts';

const LOCK = 'rollups';
const REFRESH_MS = 20_000;

// One statement has one snapshot, so it clears exactly the marks of the writes that it counts.
// A plain join would read every slot, since PostgreSQL cannot tell how few days are stale.
const REFRESH = `
  WITH cleared AS (DELETE FROM stale_days RETURNING *),
  days AS (SELECT DISTINCT * FROM cleared),
  old AS (DELETE FROM rollups WHERE (school_id, date) IN (TABLE days))
  INSERT INTO rollups
  SELECT days.school_id, days.date, fresh.* FROM days, LATERAL (
    SELECT plan_type, ${TALLY} FROM slots slot, unnest(array_append(slot.plan_types, '')) AS plan_type
    WHERE (slot.school_id, slot.date) = (days.school_id, days.date) AND slot.expected
    GROUP BY plan_type, slot.due_at) fresh`;

/** Exact tallies of whole schools: the rollups of settled days, and the slots of days marked stale. */
export function schoolTallies(filter: Filter, schoolIds: string[] | null, parameters: Parameters): string {
  const schools = schoolIds ? `AND school_id = ANY(${parameters.add(schoolIds)})` : '';
  const days = `date BETWEEN ${parameters.add(filter.from)} AND ${parameters.add(filter.to)} ${schools}`;
  const planType = `${parameters.add(filter.planType ?? '')}::text`;
  return `
    WITH stale AS MATERIALIZED (SELECT DISTINCT * FROM stale_days WHERE ${days})
    SELECT school_id, date, due_at, compliant, non_compliant, excused, unlogged, late FROM rollups
    WHERE ${days} AND plan_type = ${planType} AND (school_id, date) NOT IN (TABLE stale)
    UNION ALL
    SELECT stale.school_id, stale.date, fresh.* FROM stale, LATERAL (
      SELECT ${TALLY} FROM slots slot
      WHERE (slot.school_id, slot.date) = (stale.school_id, stale.date) AND slot.expected
        AND (${planType} = '' OR ${planType} = ANY(slot.plan_types))
      GROUP BY slot.due_at) fresh`;
}

/** Recounts stale days in the background. Reads are exact whether or not it keeps up. */
@Injectable()
export class Rollups implements OnModuleInit, OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly readModels: ReadModels,
    private readonly catchUp: CatchUp,
    private readonly background: Background,
  ) {}

  onModuleInit(): void {
    // Recomputing the slots marks every day stale.
    this.readModels.register({ tables: ['rollups', 'stale_days'], pause: (tx) => tx.lock(LOCK) });
  }

  onApplicationBootstrap(): void {
    this.background.run('The rollups', async () => {
      await this.catchUp.toToday();
      await this.database.transaction(refreshRollups);
      return REFRESH_MS;
    });
  }
}

export async function refreshRollups(tx: Sql): Promise<void> {
  await tx.lock(LOCK);
  await tx.query(REFRESH);
}
