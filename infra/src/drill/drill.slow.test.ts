import { tmpdir } from 'node:os';
import { expect, it } from '@jest/globals';
import { runUpheld } from '../client/command.ts';

async function drill(...args) {
  const { code, stdout } = await runUpheld(tmpdir(), ['drill', '--no-build', '--json', ...args]);
  return { code, ...JSON.parse(stdout) };
}

it('loses nothing to each kind of fault', async () => {
  const { code, problems, acknowledged, retries } = await drill('--faults=24', '--seed=2');
  expect({ code, problems }).toEqual({ code: 0, problems: [] });
  expect(Math.min(retries, ...Object.values(acknowledged))).toBeGreaterThan(0);
}, 1_200_000);

it('fails when the outbox is broken', async () => {
  expect(await drill('--faults=2', '--break-outbox')).toMatchObject({
    code: 1,
    problems: [
      expect.stringMatching(/^The case manager was told of \d+ entries, and not of the \d+ acknowledged/),
    ],
  });
}, 900_000);
