import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Principal } from './principal.ts';

export const PRINCIPAL_HEADER = 'x-upheld-principal';
/** Carries a new session's token from identity to the gateway, or `end` to clear the cookie. */
export const SESSION_HEADER = 'x-upheld-session';
/** Begins every API token, so that a scanner can find one that has leaked. */
export const API_TOKEN_PREFIX = 'upheld_';
/** An audit record of an API token's request has this and the token's id as its session. */
export const TOKEN_SESSION = 'token/';

// Lifetimes go by the real time: a shifted clock must not void the tokens in flight.
const LIFETIME_MS = 120_000;

/** The first signs, and any of them is believed. As text, they are in base64 with commas between. */
type Key = Buffer | string | readonly Buffer[];

function listOf(key: Key): readonly Buffer[] {
  if (typeof key === 'string') return key.split(',').map((each) => Buffer.from(each, 'base64'));
  return Buffer.isBuffer(key) ? [key] : key;
}

const signatureOf = (key: Buffer, purpose: string, body: string): Buffer =>
  createHmac('sha256', key).update(`${purpose}.${body}`).digest();

function sign(key: Key, purpose: string, claim: unknown): string {
  const body = Buffer.from(JSON.stringify({ claim, expires: Date.now() + LIFETIME_MS })).toString(
    'base64url',
  );
  return `${body}.${signatureOf(listOf(key)[0] as Buffer, purpose, body).toString('base64url')}`;
}

function verify(key: Key, purpose: string, token: string): unknown {
  const [body = '', signature = ''] = token.split('.');
  const given = Buffer.from(signature, 'base64url');
  const isSignedBy = (each: Buffer): boolean => {
    const expected = signatureOf(each, purpose, body);
    return given.length === expected.length && timingSafeEqual(given, expected);
  };
  if (!listOf(key).some(isSignedBy)) return undefined;

  const { claim, expires } = JSON.parse(Buffer.from(body, 'base64url').toString()) as {
    claim: unknown;
    expires: number;
  };
  return expires > Date.now() ? claim : undefined;
}

export const signPrincipal = (key: Key, principal: Principal): string => sign(key, 'principal', principal);

export const verifyPrincipal = (key: Key, token: string): Principal | undefined =>
  verify(key, 'principal', token) as Principal | undefined;

/** For `Authorization: Operator TOKEN`. It lasts two minutes, so make one for each request. */
export const operatorToken = (key: Key): string => sign(key, 'operator', true);

export const isOperatorToken = (key: Key, token: string): boolean => verify(key, 'operator', token) === true;
