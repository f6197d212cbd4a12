import { tmpdir } from 'node:os';
import { expect, it } from '@jest/globals';
import { runUpheld } from '../../client/command.ts';

it('builds a school whose events verify and rebuild, measures it, and overloads it', async () => {
  const { code, stdout } = await runUpheld(tmpdir(), [
    'bench',
    'load',
    '--no-build',
    '--scale=0.025',
    '--rounds=1',
    '--saves=50',
    '--json',
  ]);
  const result = JSON.parse(stdout);

  expect({ code, ...result }).toMatchObject({
    code: 0,
    slots: 135_000,
    clients: 16,
    growth: null,
    rebuild: { slots: 135_000 },
  });
  expect(result.saveRatio).toBeCloseTo(result.savesPerSecond / result.floorSavesPerSecond);
  expect(result.overload.answered).toBeGreaterThan(0);
}, 900_000);
