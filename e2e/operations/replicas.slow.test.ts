import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import {
  GatewayClient,
  mailsTo,
  readInstallation,
  readStatus,
  runUpheld,
  startThrowaway,
} from '@upheld/infra/client';
import { SERVICES } from '@upheld/platform/core';
import { eventually } from '@upheld/platform/testing';
import { helpersFor, keepSaving, LATE, MINUTES, smallSchool } from './support.ts';

const PROCESSES = ['gateway', ...SERVICES].flatMap((name) => [name, `${name}-2`]);
let running, helpers, people;

beforeAll(async () => {
  // Short-lived connections spread one caller's requests over the replicas.
  const env = {
    UPHELD_TOKEN_RATE_LIMIT: '20',
    UPHELD_REQUESTS_PER_CONNECTION: '2',
    UPHELD_DRAIN_SECONDS: '0.5',
  };
  running = await startThrowaway({ replicas: 2, env });
  helpers = await helpersFor(running.home);
  people = await smallSchool(helpers);
}, 10 * MINUTES);
afterAll(() => running?.stop(), 5 * MINUTES);

it('tells of a save once, and on the live streams of both gateways', async () => {
  const { teacher, caseManager, meeting } = people;
  const headers = (
    await GatewayClient.signIn(running.url, caseManager.email, 'a long test password')
  ).credentials();
  // Sixteen connections all reach one gateway once in 32,768 tries, and the test then shows less but passes.
  const streams = Array.from({ length: 16 }, () => {
    const stream = { text: '' };
    stream.request = get(`${running.url}/events`, { headers, agent: false }, (answer) =>
      answer.on('data', (text) => (stream.text += text)),
    );
    return stream;
  });
  const deaf = (word) => streams.filter(({ text }) => !text.includes(word)).length;
  try {
    await eventually(() => expect(deaf('catch-up')).toBe(0));
    await helpers.save(teacher, meeting, [helpers.marked(meeting.slots[0], 'NOT_PROVIDED')], LATE);
    await eventually(() => expect(deaf('"ledger"')).toBe(0));
  } finally {
    for (const { request } of streams) request.on('error', () => undefined).destroy();
  }
  await helpers.told(caseManager, 'NOT_PROVIDED');
  await eventually(async () => expect(await mailsTo(running, caseManager.email)).toHaveLength(1));
});

it("counts a token's requests across the replicas", async () => {
  const { createApiToken } = await people.admin.graphql(
    'mutation { createApiToken(input: { name: "Reports", scopes: [ROSTER_READ] }) { secret } }',
  );
  const script = new GatewayClient(running.url, () => ({ authorization: `Bearer ${createApiToken.secret}` }));
  const answers = await Promise.all(Array.from({ length: 50 }, () => script.request('{ schools { id } }')));
  expect(answers.filter(({ errors }) => !errors)).toHaveLength(20);
});

it(
  'fails no save while each process in turn is sent SIGTERM',
  async () => {
    const meeting = await helpers.meetingOf(people.teacher, 'Algebra', helpers.WEEK_1.tue);
    const saves = keepSaving(helpers, { ...people, meeting });
    for (const name of PROCESSES) {
      const pid = readInstallation(running.home).pids[name];
      process.kill(pid, 'SIGTERM');
      await eventually(async () => {
        const now = (await readStatus(running.home)).processes.find((each) => each.name === name);
        expect(now.healthy && now.pid !== pid).toBe(true);
      }, MINUTES);
      expect(readFileSync(join(running.logDirectory, `${name}.log`), 'utf8')).not.toContain('"fatal"');
    }
    const version = await saves.stop();
    expect(version).toBeGreaterThan(PROCESSES.length);
    expect((await helpers.reread(people.teacher, meeting)).slots[0].version).toBe(version);
  },
  10 * MINUTES,
);

it('has still sent one e-mail, sealed each log once, and verifies', async () => {
  expect(await mailsTo(running, people.caseManager.email)).toHaveLength(1);
  const { code, stdout } = await runUpheld(running.home, ['verify', '--json']);
  expect([code, ...JSON.parse(stdout).services.map(({ seals }) => seals)]).toEqual([0, 1, 1, 1, 1, 1, 1]);
});
