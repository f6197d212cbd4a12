import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import {
  buildImage,
  composeConfig,
  composeWorkloads,
  fetchSignedSamples,
  Machine,
  newSecrets,
  podWorkloads,
  render,
  workspaceRoot,
} from '@upheld/infra/deployment';
import { eventually } from '@upheld/platform/testing';
import { helpersFor, LATE, MINUTES, smallSchool } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'upheld-image-'));
const secrets = newSecrets(true);
const STORES = ['nats', 'valkey', 's3', 'mailpit'];
const overlay = async (name) =>
  podWorkloads(await render(join(workspaceRoot, 'k8s/overlays', name)), secrets);
let image;

beforeAll(async () => {
  chmodSync(folder, 0o755);
  image = await buildImage(folder);
  // So that nothing can lean on the first stage.
  rmSync(join(folder, 'build'), { recursive: true });
  await fetchSignedSamples(folder);
}, 20 * MINUTES);
afterAll(() => rmSync(folder, { recursive: true, force: true }), 5 * MINUTES);

it('is not root, and holds no build tool and no test', () => {
  expect(image.user).toBe('10001:10001');
  const present = (path) => existsSync(join(image.directory, path));
  expect(
    ['nx', 'jest', 'vite', 'eslint', 'testcontainers'].filter((name) => present(`node_modules/${name}`)),
  ).toEqual([]);
  expect(
    readdirSync(join(image.directory, 'infra/src'), { recursive: true }).filter((path) =>
      path.endsWith('.test.ts'),
    ),
  ).toEqual([]);
});

describe.each([
  ['the trial overlay', 'kubernetes', () => overlay('trial')],
  ['the Compose file', 'compose', async () => composeWorkloads(await composeConfig(secrets))],
])('the image, run as %s says', (_, kind, load) => {
  let workloads, machine, helpers, people;
  const named = (name) => workloads.find((each) => each.name === name);
  const upheld = (...args) => machine.run(named('gateway'), 'upheld', ...args);

  beforeAll(async () => {
    workloads = await load();
    // The smallest model that hears one clear note well.
    named('speech').env.UPHELD_WHISPER_MODEL = 'openai/whisper-base';
    machine = new Machine(
      join(folder, kind),
      image,
      workloads.map(({ name }) => name),
    );
    await machine.startPostgres(named('postgres'));
    await machine.startClamd(join(folder, 'test-1.cvd'));
    await Promise.all(STORES.map((name) => machine.start(named(name))));

    const processes = workloads.filter(({ image, ready }) => image.includes('upheld') && ready);
    const migrated = machine.run(named('migrate'));
    // A cluster starts everything at once, and Compose waits for the migration.
    if (kind === 'compose') await migrated;
    await Promise.all([migrated, ...processes.map((each) => machine.start(each))]);

    helpers = await helpersFor(machine.asInstallation(secrets.UPHELD_OPERATOR_KEY, 'UTC'));
    people = await smallSchool(helpers);
  }, 20 * MINUTES);
  afterAll(() => machine?.stop(), 10 * MINUTES);

  it('serves the web app with a secure cookie, and no metrics on the public port', async () => {
    const { nobody } = helpers;
    expect(await (await nobody.fetch('/', { headers: { accept: 'text/html' } })).text()).toContain('<script');
    expect(await (await nobody.fetch('/metrics')).text()).not.toContain('process_cpu');
    expect(await (await fetch(`${machine.urlOf('gateway', 9464)}/metrics`)).text()).toContain('process_cpu');
    const query = `mutation { signIn(username: "${people.teacher.email}", password: "a long test password") { expiresInSeconds } }`;
    const answer = await nobody.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query }),
    });
    expect(answer.headers.get('set-cookie')).toMatch(/HttpOnly; Secure/);
  });

  it('saves a log, tells the case manager, and exports a report in each format', async () => {
    const { teacher, caseManager, admin, meeting, school } = people;
    await helpers.save(
      teacher,
      meeting,
      meeting.slots.map((slot) => helpers.marked(slot, 'NOT_PROVIDED')),
      LATE,
    );
    await helpers.told(caseManager, 'NOT_PROVIDED');
    const report = await helpers.generateReport(admin, helpers.FIRST_WEEK);
    expect(report).toMatchObject({ nonCompliantLogs: 2, missingLogs: 8 });
    expect(await helpers.csvOf(admin, report)).toHaveLength(10);
    expect(await helpers.pdfTextOf(admin, report)).toContain(school.lastNameOf('Ana'));
    expect((await helpers.workbookOf(admin, report)).worksheets.length).toBeGreaterThan(0);
  });

  it('scans a picture, keeps it in S3, and sends e-mail', async () => {
    const { store, PIXEL } = helpers.documents;
    const documentId = await store(people.admin, { name: 'seat.png', content: PIXEL });
    expect((await helpers.download(people.admin, `/files/documents/${documentId}`)).bytes.equals(PIXEL)).toBe(
      true,
    );
    expect((await people.admin.fetch(`/files/documents/${documentId}/thumbnail`)).status).toBe(200);
    expect((await fetch(`${machine.urlOf('s3', 8333)}/upheld`)).status).toBe(403);

    const authorization = `Basic ${btoa(`upheld:${secrets.MAILPIT_PASSWORD}`)}`;
    await eventually(async () => {
      const inbox = await fetch(`${machine.urlOf('mailpit', 8025)}/api/v1/messages`, {
        headers: { authorization },
      });
      expect(await inbox.text()).toContain(people.caseManager.email);
    });
  });

  it(
    'transcribes a recording',
    async () => {
      await eventually(
        async () => expect((await fetch(`${machine.urlOf('speech', 8080)}/health/ready`)).status).toBe(200),
        5 * MINUTES,
      );
      const { record, finished, spokenNote } = helpers.voice;
      const id = await record(people.teacher, people.meeting, spokenNote());
      expect((await finished(people.teacher, id)).transcript).toMatch(/time/i);
    },
    10 * MINUTES,
  );

  it("runs the operator's commands in the gateway's container", async () => {
    expect(await upheld('verify')).toMatch(/logging: .* intact/);
    expect(await upheld('parked', 'list')).toContain('0 messages are parked');
  });

  it(
    'takes a backup, and restores it under another namespace',
    async () => {
      const job =
        kind === 'compose'
          ? named('migrate')
          : await overlay('production').then((all) => all.find(({ name }) => name === 'backup'));
      const env = { ...job.env, ...named('migrate').env };
      const command = kind === 'compose' ? ['upheld', 'backup', '/backups', '--keep', '7'] : job.command;
      const [, name] = /backups\/([\w-]+)\./.exec(await machine.run({ ...job, env, command }));
      expect(readFileSync(join(folder, kind, 'volumes/backups', name, 'manifest.json'), 'utf8')).toContain(
        'seal-00000001.txt',
      );

      const restore = (settings) =>
        machine.run({ ...job, env: { ...env, ...settings } }, 'upheld', 'restore', `/backups/${name}`);
      await expect(restore({})).rejects.toThrow(/database upheld_identity exists/);
      expect(await restore({ UPHELD_NAMESPACE: 'elsewhere' })).toMatch(/Restored [\d,]+ rows and \d+ files/);
    },
    5 * MINUTES,
  );

  it('stays in rotation, and saves, while a service is down', async () => {
    await machine.stop(['rostering', 'rostering-api', 'rostering-worker']);
    const statusOf = async (probe) => (await helpers.nobody.fetch(`/health/${probe}`)).status;
    expect([await statusOf('serving'), await statusOf('ready')]).toEqual([200, 503]);
    const meeting = await helpers.meetingOf(people.teacher, 'Algebra', helpers.WEEK_1.tue);
    const saved = await helpers.save(people.teacher, meeting, meeting.slots.map(helpers.provided), LATE);
    expect(saved.slots.map(({ status }) => status)).toEqual(['COMPLIANT', 'COMPLIANT']);
    expect(machine.deaths).toEqual([]);
  });
});
