import {
  cpSync,
  existsSync,
  globSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { launch, runUpheld } from '@upheld/infra/client';
import { newSecrets } from '@upheld/infra/deployment';
import { eventually } from '@upheld/platform/testing';
import { helpersFor, keepSaving, LATE, MINUTES, smallSchool } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'upheld-backup-'));
const [first, second, backup] = ['first', 'second', 'backup'].map((name) => join(folder, name));
const WEEK = { from: '', to: '' };
let running, helpers, people, report, rows, documentId, waitingId, versions;

async function succeeds(home, ...args) {
  const { code, stdout, stderr } = await runUpheld(home, args);
  expect({ code, stderr: code ? stdout + stderr : '' }).toEqual({ code: 0, stderr: '' });
  return stdout;
}
const restart = async (home, change) => {
  await running.stop();
  await change?.();
  running = await launch(home, { env: { PORT: new URL(running.url).port } });
};

beforeAll(async () => {
  running = await launch(first);
  helpers = await helpersFor(first);
  people = await smallSchool(helpers);
  const { teacher, admin, meeting } = people;
  Object.assign(WEEK, helpers.FIRST_WEEK);
  await helpers.save(teacher, meeting, meeting.slots.map(helpers.provided), LATE);
  report = await helpers.generateReport(admin, WEEK);
  rows = await helpers.csvOf(admin, report);
  documentId = await helpers.documents.store(admin);

  // The backup catches a scan that has not run, and an event that nobody has heard of.
  const tuesday = await helpers.meetingOf(teacher, 'Algebra', helpers.WEEK_1.tue);
  const later = await helpers.meetingOf(teacher, 'Algebra', helpers.WEEK_2.mon);
  process.kill(running.pids.redis, 'SIGSTOP');
  waitingId = await helpers.documents.send(admin, { content: 'Not yet scanned' });
  process.kill(running.pids.nats, 'SIGSTOP');
  await helpers.save(
    teacher,
    tuesday,
    tuesday.slots.map((slot) => helpers.marked(slot, 'NOT_PROVIDED')),
    LATE,
  );

  const saves = keepSaving(helpers, { teacher, meeting: later });
  await eventually(() => expect(saves.version()).toBeGreaterThan(2));
  const before = saves.version();
  await succeeds(first, 'backup', backup);
  versions = { id: later.id, before, after: await saves.stop() };
  for (const name of ['nats', 'redis']) process.kill(running.pids[name], 'SIGCONT');
}, 10 * MINUTES);
afterAll(async () => {
  await running?.stop();
  rmSync(folder, { recursive: true, force: true });
}, 5 * MINUTES);

it('holds no name in the clear, and refuses a folder that is in use', async () => {
  const files = globSync('**/*', { cwd: backup, withFileTypes: true }).filter((each) => each.isFile());
  expect(files.length).toBeGreaterThan(50);
  expect(
    files.filter((each) => readFileSync(join(each.parentPath, each.name)).includes(people.school.tag)),
  ).toEqual([]);
  expect((await runUpheld(first, ['backup', backup])).stderr).toContain('is not empty');
});

it('keeps only the newest, and without keys needs the master key to be read', async () => {
  const nightly = join(folder, 'nightly');
  const take = async () =>
    JSON.parse(await succeeds(first, 'backup', nightly, '--keep=1', '--without-keys', '--json')).directory;
  await take();
  const newest = await take();
  expect(readdirSync(nightly).map((name) => join(nightly, name))).toEqual([newest]);

  const check = async (env) => runUpheld(second, ['restore', newest, '--check'], '', env);
  expect((await check({})).stderr).toContain('taken without its keys');
  const wrong = { UPHELD_MASTER_KEYS: newSecrets(false).UPHELD_MASTER_KEYS };
  expect((await check(wrong)).stderr).toContain("is not this backup's");
  expect((await runUpheld(first, ['backup', join(folder, 'wrong')], '', wrong)).stderr).toContain(
    "not this installation's",
  );
  const { master } = JSON.parse(readFileSync(join(backup, 'keys.json'), 'utf8'));
  expect((await check({ UPHELD_MASTER_KEYS: master })).stdout).toContain('The backup is whole');
});

it.each([
  ['databases/logging/events', 'is damaged'],
  ['files/documents/se/seal-00000001.txt', 'is damaged'],
  ['manifest.json', 'was changed'],
])('refuses a backup whose %s was changed, and makes nothing', async (path, message) => {
  const copy = join(folder, 'damaged');
  cpSync(backup, copy, { recursive: true });
  const text = readFileSync(join(copy, path), 'latin1');
  writeFileSync(
    join(copy, path),
    path.endsWith('json') ? text.replace('"rows": ', '"rows": 1') : text.slice(0, -1),
    'latin1',
  );
  expect(await runUpheld(second, ['restore', copy])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(second)).toBe(false);
});

it('never restores over an installation', async () => {
  expect((await runUpheld(first, ['restore', backup])).stderr).toContain('already holds an installation');
});

async function expectSameRecords() {
  const { admin } = people;
  expect(await helpers.readReport(admin, report)).toEqual(report);
  expect(await helpers.csvOf(admin, report)).toEqual(rows);
  expect(await helpers.figures(admin, WEEK)).toMatchObject({
    compliantLogs: 2,
    nonCompliantLogs: 2,
    missingLogs: 6,
  });
  expect(await helpers.documents.contentOf(admin, documentId)).toBe(helpers.documents.TEXT);
  await succeeds(second, 'verify');
}

describe('restored elsewhere', () => {
  beforeAll(
    () =>
      restart(second, async () => {
        rmSync(first, { recursive: true });
        await succeeds(second, 'restore', backup);
      }),
    10 * MINUTES,
  );

  it('gives the same reports, opens the same documents, and verifies', expectSameRecords);

  it('has every save from before the backup, and can add to them', async () => {
    const meeting = await helpers.reread(people.teacher, versions);
    const [{ version }] = meeting.slots;
    expect(version).toBeGreaterThanOrEqual(versions.before);
    expect(version).toBeLessThanOrEqual(versions.after);
    const saved = await helpers.save(people.teacher, meeting, [helpers.provided(meeting.slots[0])], LATE);
    expect(saved.slots[0].version).toBe(version + 1);
  });

  it('catches up by itself, though NATS and Redis are empty', async () => {
    await helpers.told(people.caseManager, 'NOT_PROVIDED');
    await helpers.documents.scanned(waitingId);
    expect(await helpers.documents.contentOf(people.admin, waitingId)).toBe('Not yet scanned');
  });

  it(
    'reads all of it after the keys are rotated, and a rebuild changes nothing',
    async () => {
      expect((await runUpheld(second, ['keys', 'rotate', 'master'])).stderr).toContain('Stop it first');
      const keysBefore = await (await helpers.nobody.fetch('/signing-keys')).text();
      await restart(second, async () => {
        for (const key of ['master', 'principal', 'operator']) await succeeds(second, 'keys', 'rotate', key);
      });
      await expect(helpers.operator.graphql('{ schools { id } }')).rejects.toMatchObject({
        code: 'UNAUTHENTICATED',
      });
      const keysAfter = await (await helpers.nobody.fetch('/signing-keys')).text();
      expect([keysBefore, keysAfter].map((text) => text.match(/BEGIN PUBLIC KEY/g).length)).toEqual([1, 2]);

      const underOld = async () =>
        JSON.parse(await succeeds(second, 'keys', 'status', '--json')).services.reduce(
          (sum, { versions }) => sum + versions[0].wraps,
          0,
        );
      expect(await underOld()).toBeGreaterThan(0);
      await succeeds(second, 'keys', 'rewrap');
      expect(await underOld()).toBe(0);

      await restart(second);
      for (const service of ['rostering', 'logging', 'documents']) await succeeds(second, 'rebuild', service);
      await expectSameRecords();
    },
    10 * MINUTES,
  );
});
