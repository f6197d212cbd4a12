import { Injectable } from '@nestjs/common';
import { addDays, Clock, Database, dateIn, datesThrough, type Prepared, type Sql } from '@upheld/platform';
import { recomputeSchools, ROSTER_LOCK } from './recompute.ts';

interface SchoolRow {
  id: string;
  time_zone: string;
  slots_through: string;
}

// Saves wait for it.
const SCHOOLS: Prepared = { name: 'schools', text: 'SELECT id, time_zone, slots_through FROM schools' };

/** Stores each day's slots when the day comes. Whatever reads or writes slots waits for it first. */
@Injectable()
export class CatchUp {
  private latest?: { minute: number; done: Promise<void> };

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** A day begins on the minute in every zone, so one check serves the whole minute. */
  toToday(): Promise<void> {
    const now = this.clock.now();
    const minute = Math.floor(now.getTime() / 60_000);
    if (this.latest?.minute !== minute) {
      this.latest = { minute, done: this.run(now) };
      this.latest.done.catch(() => (this.latest = undefined));
    }
    return this.latest.done;
  }

  private async run(now: Date): Promise<void> {
    if ((await behind(this.database, now)).length === 0) return;
    await this.database.transaction(async (tx) => {
      await tx.lock(ROSTER_LOCK);
      for (const school of await behind(tx, now)) {
        const today = dateIn(school.time_zone, now);
        await tx.query('UPDATE schools SET slots_through = $2 WHERE id = $1', [school.id, today]);
        await recomputeSchools(tx, [school.id], datesThrough(addDays(school.slots_through, 1), today));
      }
    });
  }
}

async function behind(sql: Sql, now: Date): Promise<SchoolRow[]> {
  const schools = await sql.query<SchoolRow>(SCHOOLS);
  return schools.filter((school) => school.slots_through < dateIn(school.time_zone, now));
}
