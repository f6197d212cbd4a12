import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { AppError } from '../errors.ts';
import { Gatherer } from './gatherer.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function doubler(before = async (_items) => undefined) {
  const batches = [];
  const gatherer = new Gatherer(async (items) => {
    batches.push(items);
    await before(items);
    return items.map((item) => 2 * item);
  });
  const add = (...items) =>
    Promise.all(items.map((item) => gatherer.add(item).catch(({ message }) => message)));
  return { batches, add };
}

it('runs what comes together in batches of at most eight, and gives each its own result', async () => {
  const { batches, add } = doubler();
  const results = add(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  await jest.runAllTimersAsync();

  expect(await results).toEqual([2, 4, 6, 8, 10, 12, 14, 16, 18, 20]);
  expect(batches).toEqual([
    [1, 2, 3, 4, 5, 6, 7, 8],
    [9, 10],
  ]);
});

it('lets no batch that hangs hold up the next', async () => {
  const { batches, add } = doubler(([first]) => (first === 1 ? new Promise(() => undefined) : undefined));
  void add(1);
  await jest.advanceTimersByTimeAsync(1);
  const results = add(2, 3);
  await jest.advanceTimersByTimeAsync(10);

  expect(await results).toEqual([4, 6]);
  expect(batches).toEqual([[1], [2, 3]]);
});

it('fails only the item that is at fault', async () => {
  const { add } = doubler((items) => (items.includes(2) ? Promise.reject(new Error('Two')) : undefined));
  const results = add(1, 2, 3);
  await jest.runAllTimersAsync();

  expect(await results).toEqual([2, 'Two', 6]);
});

it('does not try each again in an outage', async () => {
  const { batches, add } = doubler(() => Promise.reject(new AppError('UNAVAILABLE', 'Down')));
  const results = add(1, 2);
  await jest.runAllTimersAsync();

  expect(await results).toEqual(['Down', 'Down']);
  expect(batches).toHaveLength(1);
});
