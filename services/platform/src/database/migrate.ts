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

/** The names of migrations, in the order in which they run. */
export interface MigrationNames {
  platform: string[];
  service: string[];
}

async function namesIn(folder: string): Promise<string[]> {
  const files = (await readdir(folder)).filter((file) => !file.startsWith('.'));
  return files.map((file) => parse(file).name).sort();
}

export async function knownMigrations(directory: string): Promise<MigrationNames> {
  return { platform: await namesIn(PLATFORM_MIGRATIONS), service: await namesIn(directory) };
}

export async function appliedMigrations(client: pg.Client): Promise<MigrationNames> {
  const read = async (table: string): Promise<string[]> =>
    (await client.query<{ name: string }>(`SELECT name FROM ${table} ORDER BY id`)).rows.map(
      ({ name }) => name,
    );
  return { platform: await read('platform_migrations'), service: await read('service_migrations') };
}

/** Gives an empty database the tables that a backup was taken from. The service gets no right to them yet. */
export async function migrateAsFarAs(
  client: pg.Client,
  directory: string,
  names: MigrationNames,
): Promise<void> {
  await run(client, PLATFORM_MIGRATIONS, 'platform_migrations', names.platform.length);
  await run(client, directory, 'service_migrations', names.service.length);
}

/**
 * The migrations of this build that the database lacks, asked as the service's role. A later build's are
 * no obstacle, so that a release can be rolled back. It throws until the role has been given its rights.
 */
export async function pendingMigrations(client: pg.Client, directory: string): Promise<string[]> {
  const [known, applied] = [await knownMigrations(directory), await appliedMigrations(client)];
  const pending = (['platform', 'service'] as const).flatMap((part) =>
    known[part].filter((name) => !applied[part].includes(name)),
  );
  // Rights are granted after the migrations have been committed.
  const { rows: closed } = await client.query<{ name: string }>(
    `SELECT relname AS name FROM pg_class WHERE ${TABLES} AND NOT has_table_privilege(oid, 'SELECT')`,
  );
  if (closed[0]) throw new Error(`permission denied for table ${closed[0].name}`);
  return pending;
}

async function run(
  dbClient: pg.Client,
  dir: string,
  migrationsTable: string,
  count = Infinity,
): Promise<string[]> {
  const quiet = (): void => undefined;
  const applied = await runner({
    dbClient,
    dir,
    migrationsTable,
    direction: 'up',
    count,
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
