import { afterEach, expect, it, jest } from '@jest/globals';
import { ANONYMOUS, OPERATOR } from './principal.ts';
import { isOperatorToken, operatorToken, signPrincipal, verifyPrincipal } from './tokens.ts';

const key = Buffer.alloc(32, 1);
afterEach(() => void jest.useRealTimers());

it('verifies what it signed, with the key as bytes or as base64', () => {
  expect(verifyPrincipal(key.toString('base64'), signPrincipal(key, OPERATOR))).toEqual(OPERATOR);
  expect(isOperatorToken(key, operatorToken(key.toString('base64')))).toBe(true);
});

it("refuses another key's token, a changed one and nonsense", () => {
  const [body] = signPrincipal(key, OPERATOR).split('.');
  const [, signature] = signPrincipal(key, ANONYMOUS).split('.');
  for (const token of [
    signPrincipal(Buffer.alloc(32, 2), OPERATOR),
    `${body}.${signature}`,
    `${body}.`,
    '',
    'a.b',
  ]) {
    expect(verifyPrincipal(key, token)).toBeUndefined();
  }
});

it('does not take one kind of token for the other', () => {
  expect(verifyPrincipal(key, operatorToken(key))).toBeUndefined();
  expect(isOperatorToken(key, signPrincipal(key, OPERATOR))).toBe(false);
});

it('ends a token after two minutes', () => {
  jest.useFakeTimers();
  const token = operatorToken(key);
  jest.advanceTimersByTime(119_999);
  expect(isOperatorToken(key, token)).toBe(true);
  jest.advanceTimersByTime(1);
  expect(isOperatorToken(key, token)).toBe(false);
});

it('signs with the first of several keys, and believes any of them', () => {
  const [old, next] = [1, 2].map((fill) => Buffer.alloc(32, fill));
  const token = operatorToken(`${next.toString('base64')},${old.toString('base64')}`);
  expect([[old, next], [next], [old]].map((keys) => isOperatorToken(keys, token))).toEqual([
    true,
    true,
    false,
  ]);
});
