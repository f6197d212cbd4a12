import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { runUpheld } from '../client/command.ts';
import { passwordVariableOf } from '../installation/database-settings.ts';
import { databaseAddresses } from '../launcher/databases.ts';
import { SERVICES } from '../launcher/services.ts';
import { withPostgres } from '../servers/postgres.ts';

const namespace = `migrate_${randomBytes(4).toString('hex')}`;
const home = join(tmpdir(), namespace);
const password = randomBytes(16).toString('hex');
const superuser = process.env.TEST_DATABASE_URL;
const owner = Object.assign(new URL(superuser), { username: namespace, password }).href;
const logging = databaseAddresses(owner, `${namespace}_logging`, password);
const settings = {
  DATABASE_URL: owner,
  UPHELD_NAMESPACE: namespace,
  ...Object.fromEntries(SERVICES.map((service) => [passwordVariableOf(service), password])),
};

const sql = (url, text) => withPostgres(url, (client) => client.query(text));
const migrate = (change = {}) => runUpheld(home, ['migrate', '--json'], '', { ...settings, ...change });
const wait = (seconds) =>
  runUpheld(home, ['migrate', '--wait', 'logging', '--timeout', `${seconds}`], '', {
    DATABASE_URL: logging.url,
  });

beforeAll(() => sql(superuser, `CREATE ROLE ${namespace} LOGIN CREATEDB CREATEROLE PASSWORD '${password}'`));
afterAll(async () => {
  for (const service of SERVICES) {
    await sql(superuser, `DROP DATABASE IF EXISTS ${namespace}_${service} WITH (FORCE)`);
    await sql(superuser, `DROP ROLE IF EXISTS ${namespace}_${service}`);
  }
  await sql(superuser, `DROP ROLE ${namespace}`);
});

it('runs each migration once when run twice at once, as no superuser, and ends the wait', async () => {
  const [waited, ...runs] = await Promise.all([wait(100), migrate(), migrate()]);

  expect([waited, ...runs]).toMatchObject([{ code: 0 }, { code: 0 }, { code: 0 }]);
  const applied = runs.flatMap(({ stdout }) => JSON.parse(stdout).services.flatMap((each) => each.applied));
  expect(applied.filter((name) => name === '0001_platform')).toHaveLength(SERVICES.length);
  expect(existsSync(home)).toBe(false);
}, 120_000);

it("keeps a service from changing events or the list of migrations, and out of another's database", async () => {
  await sql(logging.url, 'SELECT FROM events');
  await expect(sql(logging.url, 'DELETE FROM events')).rejects.toThrow('permission denied');
  await expect(sql(logging.url, 'DELETE FROM service_migrations')).rejects.toThrow('permission denied');
  const other = Object.assign(new URL(logging.url), { pathname: `/${namespace}_identity` }).href;
  await expect(sql(other, 'SELECT')).rejects.toThrow('permission denied');
});

it('accepts a database that a later build has migrated', async () => {
  await sql(logging.ownerUrl, "INSERT INTO service_migrations (name, run_on) VALUES ('9999_later', now())");
  expect(await Promise.all([wait(1), migrate()])).toMatchObject([{ code: 0 }, { code: 0 }]);
});

it('waits for the rights to a new table, and for a missing migration', async () => {
  await sql(logging.ownerUrl, 'CREATE TABLE fresh ()');
  expect(await wait(1)).toMatchObject({ code: 1, stderr: expect.stringContaining('table fresh') });

  await sql(logging.ownerUrl, "DROP TABLE fresh; DELETE FROM platform_migrations WHERE name = '0002_seals'");
  expect(await wait(1)).toMatchObject({ code: 1, stderr: expect.stringContaining('it lacks 0002_seals') });
});

it.each([
  [{ UPHELD_LOGGING_DATABASE_PASSWORD: '' }, 'UPHELD_LOGGING_DATABASE_PASSWORD is not set'],
  [{ DATABASE_URL: owner.replace(password, 'wrong') }, 'DATABASE_URL was refused'],
  [{ UPHELD_INSTALLATION_ID: 'other' }, 'belongs to another installation'],
])('names what is wrong (%#)', async (change, reason) => {
  expect(await migrate(change)).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
});
