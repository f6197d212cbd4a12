import { expect, it } from '@jest/globals';
import { ANONYMOUS, OPERATOR } from '@upheld/platform/core';
import { Admission, LIMITS } from './admission.ts';

const user = (id) => ({ kind: 'user', id, ipAddress: '192.0.2.1' });
const visitor = (ipAddress) => ({ ...ANONYMOUS, ipAddress });
const refusal = (code) => expect.objectContaining({ code, seconds: 1 });
const times = (count, work) => Array.from({ length: count }, (_, index) => work(index));

it("limits one user's rate, and not a colleague's at the same address", () => {
  const admission = new Admission();
  times(LIMITS.burst, () => admission.admit(user('a'), 0)());
  expect(() => admission.admit(user('a'), 0)).toThrow(refusal('RATE_LIMITED'));
  admission.admit(user('b'), 0);
  times(LIMITS.perSecond, () => admission.admit(user('a'), 1000)());
  expect(() => admission.admit(user('a'), 1000)).toThrow(refusal('RATE_LIMITED'));
});

it('limits what one user has under way, until one request ends', () => {
  const admission = new Admission();
  const [end] = times(LIMITS.atOnce, () => admission.admit(user('a')));
  expect(() => admission.admit(user('a'))).toThrow(refusal('RATE_LIMITED'));
  end();
  expect(() => admission.admit(user('a'))).not.toThrow();
});

it('keeps visitors from crowding out users and the operator', () => {
  const admission = new Admission();
  times(LIMITS.visitorsAtOnce, (index) => admission.admit(visitor(`198.51.100.${index}`)));
  expect(() => admission.admit(visitor('203.0.113.1'))).toThrow(refusal('UNAVAILABLE'));
  expect(() => [user('a'), OPERATOR].map((caller) => admission.admit(caller))).not.toThrow();
});
