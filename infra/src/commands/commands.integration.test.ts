import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { eventually } from '@upheld/platform/testing';
import {
  GatewayClient,
  readStatus,
  runUpheld,
  setInstallationClock,
  startThrowaway,
} from '../client/index.ts';
import { SERVICES } from '../launcher/services.ts';
import { withPostgres } from '../servers/postgres.ts';

const FIRST_WEEK = 'e2e/fixtures/first-week';
let installation;

async function upheld(args, stdin) {
  const { code, stdout } = await runUpheld(installation.home, [...args, '--json'], stdin);
  return { code, ...JSON.parse(stdout) };
}
const signIn = (email, password) => GatewayClient.signIn(installation.url, email, password);
const schools = async () =>
  (await GatewayClient.operator(installation).graphql('{ schools { name } }')).schools;

beforeAll(async () => {
  installation = await startThrowaway();
  setInstallationClock(installation, new Date('2026-11-16T17:00:00Z'));
}, 300_000);
afterAll(() => installation?.stop());

it('lists every process as healthy', async () => {
  expect(await upheld(['status'])).toEqual({
    code: 0,
    url: installation.url,
    ready: true,
    processes: ['postgres', 'nats', 'redis', 'clamd', 'mailpit', ...SERVICES, 'gateway'].map((name) => ({
      name,
      pid: expect.any(Number),
      healthy: true,
    })),
  });
});

it.each(SERVICES)(
  'the role of %s cannot change an event, make a table or enter another database',
  async (service) => {
    const { url } = installation.databases[service];
    const attempt = (address, sql) =>
      expect(withPostgres(address, (client) => client.query(sql))).rejects.toThrow('permission denied');
    await attempt(url, 'DELETE FROM events');
    await attempt(url, 'CREATE TABLE extra ()');
    for (const other of SERVICES.filter((name) => name !== service)) {
      const { pathname } = new URL(installation.databases[other].url);
      await attempt(Object.assign(new URL(url), { pathname }).href, 'SELECT 1');
    }
  },
);

it("refuses to take over another installation's databases", async () => {
  const UPHELD_NAMESPACE = installation.databases.identity.role.replace(/_identity$/, '');
  const env = { DATABASE_URL: installation.servers.DATABASE_URL, UPHELD_NAMESPACE };
  await expect(startThrowaway({ env })).rejects.toThrow('belongs to another installation');
  await withPostgres(installation.databases.identity.url, (client) => client.query('SELECT 1'));
});

it('calls the gateway at UPHELD_URL with no installation, and only with its key', async () => {
  const home = join(installation.home, 'absent');
  const firstAdmin = async (UPHELD_OPERATOR_KEY) => {
    const env = { UPHELD_URL: installation.url, UPHELD_OPERATOR_KEY };
    return JSON.parse((await runUpheld(home, ['user', 'first-admin', '--json'], '', env)).stdout);
  };
  expect((await firstAdmin(installation.operatorKey)).link).toContain(`${installation.url}/`);
  expect((await firstAdmin(Buffer.alloc(32).toString('base64'))).error).toContain("not this installation's");
  expect(existsSync(home)).toBe(false);
});

describe('user add', () => {
  const add = [
    'user',
    'add',
    'ada@school.example',
    '--name',
    'Ada Byrne',
    '--role',
    'admin',
    '--password-stdin',
  ];

  it('refuses an empty or short password', async () => {
    expect(await upheld(add, '\n')).toEqual({ code: 1, error: expect.stringContaining('No password') });
    expect(await upheld(add, 'short\n')).toEqual({ code: 1, error: expect.stringContaining('8') });
  });

  it('makes an account once, with the password less its line ending', async () => {
    expect(await upheld(add, ' spaces count \n')).toMatchObject({
      code: 0,
      lastName: 'Byrne',
      roles: ['ADMIN'],
    });
    await signIn('ada@school.example', ' spaces count ');
    expect(await upheld(add, 'another password')).toMatchObject({ code: 1 });
  });
});

describe('import', () => {
  it('changes nothing in a dry run', async () => {
    expect(await upheld(['import', FIRST_WEEK, '--dry-run'])).toMatchObject({
      code: 0,
      preview: { classes: { added: 3 } },
    });
    expect(await schools()).toEqual([]);
  });

  it('fails on files with errors, and lists them', async () => {
    const { code, problems } = await upheld(['import', 'e2e/fixtures/messy/students-three-errors.csv']);
    expect(code).toBe(1);
    expect(problems.filter(({ severity }) => severity === 'error').map(({ row }) => row)).toEqual([2, 3, 4]);
  });

  it('returns once the ledger shows the result, to a teacher whom `user password` activates', async () => {
    expect(await upheld(['import', FIRST_WEEK, '--as-of', '2026-11-02'])).toMatchObject({
      code: 0,
      status: 'COMPLETED',
    });
    const activate = ['user', 'password', 'dortiz@school.example', '--password-stdin'];
    expect(await upheld(activate, 'a good password')).toMatchObject({ code: 0, firstName: 'Dana' });

    const dana = await signIn('dortiz@school.example', 'a good password');
    const week = '{ compliance(filter: { from: "2026-11-02", to: "2026-11-06" }) { missingLogs } }';
    expect(await dana.graphql(week)).toEqual({ compliance: { missingLogs: 12 } });
  });

  it('takes a school by name, and lists the names when it knows none such', async () => {
    const [{ name }] = await schools();
    const into = (school) => upheld(['import', FIRST_WEEK, '--school', school, '--dry-run']);
    expect(await into(name.toUpperCase())).toMatchObject({ code: 0, preview: { classes: { unchanged: 3 } } });
    expect(await into('Nowhere High')).toEqual({ code: 1, error: expect.stringContaining(name) });
  });
});

it('rebuilds a service', async () => {
  const { code, events } = await upheld(['rebuild', 'rostering']);
  expect(code).toBe(0);
  expect(events).toBeGreaterThan(0);
});

it('restarts a service that is killed', async () => {
  process.kill(installation.pids.logging, 'SIGKILL');
  await eventually(async () => {
    const { processes } = await readStatus(installation.home);
    expect(processes.filter(({ healthy, pid }) => !healthy || pid === installation.pids.logging)).toEqual([]);
  });
});

it('verifies the chains, and fails once an event is altered', async () => {
  expect(await upheld(['verify'])).toMatchObject({ code: 0, ok: true });
  await withPostgres(installation.databases.rostering.ownerUrl, (owner) =>
    owner.query("UPDATE events SET actor = 'someone else' WHERE id = (SELECT id FROM events LIMIT 1)"),
  );
  const { code, services } = await upheld(['verify']);
  expect(code).toBe(1);
  expect(services.filter(({ problems }) => problems.length > 0).map(({ service }) => service)).toEqual([
    'rostering',
  ]);
});
