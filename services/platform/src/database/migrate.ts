import { runner } from 'node-pg-migrate';
import { readdir } from 'node:fs/promises';
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';

export interface Migration {
  /** Connects as the owner of the service's database. */
  ownerUrl: string;
  /** The role that the service runs as. */
  role: string;
  /** The service's own migrations. */
  directory?: string;
}

const PLATFORM_MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));
const TABLES = "relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v')";

/** Brings a service's database up to date, and returns the names of the migrations that it ran. */
export async function migrate({ ownerUrl, role, directory }: Migration): Promise<string[]> {
  const client = new pg.Client({ connectionString: ownerUrl });
  // A lost connection also fails the query in hand, and an event with no listener would end the process.
  client.on('error', () => undefined);
  await client.connect();
  try {
    const applied = await run(client, PLATFORM_MIGRATIONS, 'platform_migrations');
    if (directory) applied.push(...(await run(client, directory, 'service_migrations')));
    await grant(client, pg.escapeIdentifier(role));
    return applied;
  } finally {
    await client.end();
  }
}

/**
 * The migrations of this build that the database lacks, asked as the service's role. A later build's are
 * no obstacle, so that a release can be rolled back. It throws until the role has been given its rights.
 */
export async function pendingMigrations(client: pg.Client, directory: string): Promise<string[]> {
  const pending: string[] = [];
  for (const [folder, table] of [
    [PLATFORM_MIGRATIONS, 'platform_migrations'],
    [directory, 'service_migrations'],
  ] as const) {
    const { rows } = await client.query<{ name: string }>(`SELECT name FROM ${table}`);
    const names = (await readdir(folder))
      .filter((file) => !file.startsWith('.'))
      .map((file) => parse(file).name);
    pending.push(...names.filter((name) => !rows.some((row) => row.name === name)));
  }
  // Rights are granted after the migrations have been committed.
  const { rows: closed } = await client.query<{ name: string }>(
    `SELECT relname AS name FROM pg_class WHERE ${TABLES} AND NOT has_table_privilege(oid, 'SELECT')`,
  );
  if (closed[0]) throw new Error(`permission denied for table ${closed[0].name}`);
  return pending;
}

async function run(dbClient: pg.Client, dir: string, migrationsTable: string): Promise<string[]> {
  const quiet = (): void => undefined;
  const applied = await runner({
    dbClient,
    dir,
    migrationsTable,
    direction: 'up',
    singleTransaction: true,
    advisoryLockMode: 'wait',
    logger: { info: quiet, warn: quiet, error: quiet },
  });
  return applied.map(({ name }) => name);
}

/** A table with the comment `insert-only` can never be changed by the service. */
async function grant(client: pg.Client, role: string): Promise<void> {
  const { rows } = await client.query<{ name: string; comment: string | null }>(
    `SELECT oid::regclass::text AS name, obj_description(oid, 'pg_class') AS comment FROM pg_class WHERE ${TABLES}`,
  );
  const grants = rows.map(({ name, comment }) => {
    if (name.endsWith('_migrations')) return `GRANT SELECT ON ${name} TO ${role}`;
    const rights = comment === 'insert-only' ? 'SELECT, INSERT' : 'SELECT, INSERT, UPDATE, DELETE';
    return `GRANT ${rights} ON ${name} TO ${role}`;
  });
  await client.query([`GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO ${role}`, ...grants].join(';'));
}
