import { expect, it } from '@jest/globals';
import { planFaults } from './faults.ts';

it('plans the same faults for a seed, and every kind within the first 24', () => {
  expect(planFaults(7, 100)).toEqual(planFaults(7, 100));
  expect(planFaults(7, 100)).not.toEqual(planFaults(8, 100));
  expect(new Set(planFaults(7, 24).map(({ action, target }) => `${action} ${target}`)).size).toBe(24);
});
