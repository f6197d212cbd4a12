import { expect, it } from '@jest/globals';
import { fateOf, isQuery, mayRetry } from './retry.ts';

it.each([
  ['a write that never left', 'mutation{a}', 'ECONNREFUSED', false, true],
  ['a write that was cut off', 'mutation query{a}', 'ECONNRESET', true, false],
  ['a read that was cut off', 'query A{a}', 'ECONNRESET', true, true],
  ['a read that timed out', '{a}', undefined, true, false],
])('%s', (_, operation, code, connected, again) => {
  expect(mayRetry(fateOf({ code }, connected), isQuery(operation))).toBe(again);
});
