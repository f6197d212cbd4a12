import { setTimeout as sleep } from 'node:timers/promises';
import { pendingMigrations } from '@upheld/platform/migrate';
import { counted, type Outcome } from '../cli/outcome.ts';
import { readDatabaseSettings, readDatabaseUrl } from '../installation/database-settings.ts';
import { migrateDatabases, migrationsOf } from '../launcher/databases.ts';
import { SERVICES } from '../launcher/services.ts';
import { withPostgres } from '../servers/postgres.ts';
import { hasCode, reasonOf } from '../setup/failure.ts';
import { say } from '../setup/progress.ts';

const ATTEMPT_MS = 10_000;
/** A role that may not enter, a wrong password, and no such database. */
const REFUSALS = ['28000', '28P01', '3D000'];

/** Asks until there is no obstacle, and tells of each new one. */
async function waitFor(
  what: string,
  seconds: number,
  obstacle: () => Promise<string | undefined>,
): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  let told: string | undefined;
  for (let reason = await obstacle(); reason !== undefined; reason = await obstacle()) {
    if (Date.now() >= deadline) throw new Error(`Gave up waiting for ${what} after ${seconds} s: ${reason}`);
    if (reason !== told) say(`Waiting for ${what}: ${reason}`);
    told = reason;
    await sleep(1000);
  }
}

async function awaitMigrations(service: string, seconds: number): Promise<Outcome> {
  const url = readDatabaseUrl(process.env);
  // A refusal is no failure here: the role and its database may be about to be made.
  await waitFor(`"upheld migrate" to prepare the database of ${service}`, seconds, () =>
    withPostgres(url, (client) => pendingMigrations(client, migrationsOf(service)), ATTEMPT_MS).then(
      (pending) => (pending.length > 0 ? `it lacks ${pending.join(', ')}` : undefined),
      reasonOf,
    ),
  );
  return { json: { service, ready: true }, lines: [`The database of ${service} is up to date.`] };
}

async function migrateAll(seconds: number): Promise<Outcome> {
  const plan = readDatabaseSettings(process.env);
  await waitFor('PostgreSQL', seconds, () =>
    withPostgres(plan.adminUrl, () => Promise.resolve(undefined), ATTEMPT_MS).catch((cause: unknown) => {
      if (REFUSALS.some((code) => hasCode(cause, code)))
        throw new Error('DATABASE_URL was refused', { cause });
      return reasonOf(cause);
    }),
  );
  const services = Object.entries(await migrateDatabases(plan, SERVICES)).map(
    ([service, { database, applied }]) => ({
      service,
      database: database.role,
      applied,
    }),
  );
  return {
    json: { services },
    lines: services.map(
      ({ database, applied }) =>
        `${database}: ${applied.length > 0 ? `ran ${counted(applied.length, 'migration')}` : 'up to date'}`,
    ),
  };
}

export function migrate({ wait, timeout }: { wait?: string; timeout: number }): Promise<Outcome> {
  return wait ? awaitMigrations(wait, timeout) : migrateAll(timeout);
}
