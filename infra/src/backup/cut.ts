import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { ROSTERING } from '../launcher/services.ts';
import { hasCode } from '../setup/failure.ts';

const PAUSE_MS = 1000;
const RETRY_MS = 3000;
const PATIENCE_MS = 600_000;
const LOCK_NOT_AVAILABLE = '55P03';

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 30_000, keepAlive: true });
  // A lost connection also fails the query in hand, and an event with no listener would end the process.
  client.on('error', () => undefined);
  await client.connect();
  await client.query('SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0');
  return client;
}

/** One connection to each database, by service. */
export async function withConnections<T>(
  urls: Record<string, string>,
  work: (clients: Record<string, pg.Client>) => Promise<T>,
): Promise<T> {
  const clients: Record<string, pg.Client> = {};
  try {
    for (const [service, url] of Object.entries(urls)) {
      clients[service] = await connect(url).catch((cause: unknown) => {
        throw new Error(`The database of ${service} cannot be reached`, { cause });
      });
    }
    return await work(clients);
  } finally {
    await Promise.all(Object.values(clients).map((client) => client.end()));
  }
}

/** Runs `work` while no service can commit an event. False if a long transaction was in the way. */
async function whilePaused(guards: pg.Client[], work: () => Promise<void>): Promise<boolean> {
  // The limit on idleness lets the writers go on should this process be frozen.
  const pause = `BEGIN; SET LOCAL lock_timeout = ${PAUSE_MS}; SET LOCAL idle_in_transaction_session_timeout = ${5 * PAUSE_MS};
    LOCK TABLE events IN SHARE MODE`;
  try {
    const attempts = await Promise.allSettled(guards.map((guard) => guard.query(pause)));
    const failures = attempts.flatMap((each): unknown[] => (each.status === 'rejected' ? [each.reason] : []));
    const fault = failures.find((cause) => !hasCode(cause, LOCK_NOT_AVAILABLE));
    if (fault) throw new Error('The databases could not be paused', { cause: fault });
    if (failures.length === 0) await work();
    return failures.length === 0;
  } finally {
    // It fails if a lock was lost meanwhile.
    await Promise.all(guards.map((guard) => guard.query('ROLLBACK')));
  }
}

/**
 * Begins a transaction on each reader, all of which see one moment. PostgreSQL cannot share a snapshot between
 * databases, and with snapshots of different moments a service could hold a copy of a record that its owner lacks.
 */
export function cutAcross(urls: Record<string, string>, readers: Record<string, pg.Client>): Promise<Date> {
  // Rostering leads erasures, so its record of the steps done must not be ahead of the others' data.
  const ordered = Object.entries(readers).toSorted(
    ([a], [b]) => Number(b === ROSTERING) - Number(a === ROSTERING),
  );
  const snapshot = async (): Promise<void> => {
    for (const [, reader] of ordered)
      await reader.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1');
  };

  return withConnections(urls, async (guards) => {
    const deadline = performance.now() + PATIENCE_MS;
    while (!(await whilePaused(Object.values(guards), snapshot))) {
      if (performance.now() > deadline)
        throw new Error(
          'For ten minutes, a long write such as a rebuild left no moment at which to take the backup.',
        );
      await sleep(RETRY_MS);
    }
    return new Date();
  });
}
