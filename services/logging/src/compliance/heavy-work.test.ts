import { expect, it } from '@jest/globals';
import { HeavyWork } from './heavy-work.ts';

it('runs two large reports at once, queues twenty, refuses the next, and never holds up a small one', async () => {
  const [heavy, gate] = [new HeavyWork(), Promise.withResolvers()];
  let started = 0;
  const large = () => heavy.run({}, () => (started++, gate.promise));
  const accepted = Array.from({ length: 22 }, large);
  await expect(large()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect([await heavy.run({ studentId: 'a' }, async () => 'small'), started]).toEqual(['small', 2]);
  gate.resolve();
  await Promise.all([...accepted]);
  expect(started).toBe(22);
});
