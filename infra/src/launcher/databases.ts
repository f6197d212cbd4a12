import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { migrate } from '@upheld/platform/migrate';
import pg from 'pg';
import type { DatabasePlan } from '../installation/database-settings.ts';
import type { Secrets } from '../installation/secrets.ts';
import type { Database } from '../installation/state.ts';
import { withPostgres } from '../servers/postgres.ts';
import { workspaceRoot } from '../setup/workspace.ts';

const UNFINISHED = '(being restored)';
const markOf = (installationId: string): string => `Upheld installation ${installationId}`;

/** Makes, where absent, a database that only `name`, a role with no other right, may connect to. */
async function provision(
  admin: pg.Client,
  name: string,
  password: string,
  installationId: string,
): Promise<void> {
  const identifier = pg.escapeIdentifier(name);
  const mark = markOf(installationId);
  const { rows } = await admin.query<{ mark: string | null }>(
    "SELECT shobj_description(oid, 'pg_database') AS mark FROM pg_database WHERE datname = $1",
    [name],
  );
  if (rows[0]?.mark === markOf(UNFINISHED))
    throw new Error(`A restore into ${name} has not finished. Wait for it, or restore again.`);
  // Another installation's records are sealed and chained under keys that this one lacks.
  if (rows[0]?.mark && rows[0].mark !== mark) {
    throw new Error(
      `${name} belongs to another installation. Choose another UPHELD_NAMESPACE, and for a start a new UPHELD_HOME.`,
    );
  }

  const role = await admin.query('SELECT FROM pg_roles WHERE rolname = $1', [name]);
  await admin.query(
    `${role.rowCount ? 'ALTER' : 'CREATE'} ROLE ${identifier} LOGIN PASSWORD ${pg.escapeLiteral(password)}`,
  );
  if (rows.length === 0)
    await admin.query(`CREATE DATABASE ${identifier} TEMPLATE template0 ENCODING 'UTF8'`);
  await admin.query(`
    COMMENT ON DATABASE ${identifier} IS ${pg.escapeLiteral(mark)};
    REVOKE ALL ON DATABASE ${identifier} FROM PUBLIC;
    GRANT CONNECT, TEMPORARY ON DATABASE ${identifier} TO ${identifier}`);
}

export function databaseAddresses(adminUrl: string, name: string, password: string): Database {
  const owner = new URL(adminUrl);
  owner.pathname = `/${name}`;
  const restricted = new URL(owner);
  restricted.username = name;
  restricted.password = password;
  // In the query, these would win over the ones before the host.
  for (const parameter of ['user', 'password']) restricted.searchParams.delete(parameter);
  if (!restricted.host) restricted.search += `&user=${name}&password=${password}`;
  return { url: restricted.href, ownerUrl: owner.href, role: name };
}

export const migrationsOf = (service: string): string =>
  join(workspaceRoot, 'services', service, 'migrations');

/** Roles and rights cannot be changed by two sessions at once. The lock ends with its connection. */
async function takeTurn(admin: pg.Client, namespace: string): Promise<void> {
  const sql = 'SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken';
  while (!(await admin.query<{ taken: boolean }>(sql, [`upheld migrate ${namespace}`])).rows[0]?.taken)
    await sleep(200);
}

async function withEachDatabase<T>(
  { adminUrl, namespace, installationId, passwords }: DatabasePlan,
  services: string[],
  work: (database: Database, service: string) => T | Promise<T>,
): Promise<Record<string, T>> {
  return withPostgres(adminUrl, async (admin) => {
    await takeTurn(admin, namespace);
    const results: Record<string, T> = {};
    for (const service of services) {
      const [name, password] = [`${namespace}_${service}`, passwords[service]];
      try {
        if (!password) throw new Error('It has no password.');
        await provision(admin, name, password, installationId);
        results[service] = await work(databaseAddresses(adminUrl, name, password), service);
      } catch (cause) {
        throw new Error(`The database of ${service} could not be prepared`, { cause });
      }
    }
    return results;
  });
}

/**
 * Makes new databases for `load` to fill. Until that has ended they bear a mark that no start or migration accepts,
 * so that half a district is never served, and another try replaces them.
 */
export async function restoring(
  plan: DatabasePlan,
  services: string[],
  load: (ownerUrls: Record<string, string>) => Promise<void>,
): Promise<void> {
  const names = services.map((service) => `${plan.namespace}_${service}`);
  await withPostgres(plan.adminUrl, async (admin) => {
    const { rows } = await admin.query<{ name: string; mark: string | null }>(
      "SELECT datname AS name, shobj_description(oid, 'pg_database') AS mark FROM pg_database WHERE datname = ANY($1)",
      [names],
    );
    const taken = rows.find(({ mark }) => mark !== markOf(UNFINISHED));
    if (taken)
      throw new Error(
        `The database ${taken.name} exists, and a restore replaces nothing. Choose another UPHELD_NAMESPACE.`,
      );
    for (const { name } of rows) await admin.query(`DROP DATABASE ${pg.escapeIdentifier(name)} WITH (FORCE)`);
  });

  await load(
    await withEachDatabase({ ...plan, installationId: UNFINISHED }, services, ({ ownerUrl }) => ownerUrl),
  );
  const mark = pg.escapeLiteral(markOf(plan.installationId));
  await withPostgres(plan.adminUrl, (admin) =>
    admin.query(names.map((name) => `COMMENT ON DATABASE ${pg.escapeIdentifier(name)} IS ${mark}`).join(';')),
  );
}

export interface Migrated {
  database: Database;
  /** The names of the migrations that were run. */
  applied: string[];
}

/** Gives each service its own database and role, and brings its tables up to date. */
export function migrateDatabases(plan: DatabasePlan, services: string[]): Promise<Record<string, Migrated>> {
  return withEachDatabase(plan, services, async (database, service) => ({
    database,
    applied: await migrate({
      ownerUrl: database.ownerUrl,
      role: database.role,
      directory: migrationsOf(service),
    }),
  }));
}

/** With the passwords of an installation's folder. */
export function planOf(
  adminUrl: string,
  services: string[],
  namespace: string,
  secrets: Secrets,
): DatabasePlan {
  const passwords = Object.fromEntries(services.map((name) => [name, secrets.password(`${name}Database`)]));
  return { adminUrl, namespace, installationId: secrets.password('installationId'), passwords };
}

export async function prepareDatabases(
  adminUrl: string,
  services: string[],
  namespace: string,
  secrets: Secrets,
): Promise<Record<string, Database>> {
  const migrated = await migrateDatabases(planOf(adminUrl, services, namespace, secrets), services);
  return Object.fromEntries(Object.entries(migrated).map(([name, { database }]) => [name, database]));
}
