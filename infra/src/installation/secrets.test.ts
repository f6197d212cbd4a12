import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { absentKeys, keysOf, rotated } from './keys.ts';
import { Secrets } from './secrets.ts';
import { readSettings } from './settings.ts';

let home;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'upheld-secrets-'))));
afterEach(() => rmSync(home, { recursive: true }));

it('generates each secret once, in a file that only its owner reads', () => {
  const keys = keysOf(new Secrets(home), readSettings({}));
  expect(keysOf(new Secrets(home), readSettings({}))).toEqual(keys);
  expect(keys.operator).not.toBe(keys.principal);
  expect(statSync(join(home, 'secrets.json')).mode & 0o777).toBe(0o600);
});

it('uses a master key from the environment, and does not store it', () => {
  expect(keysOf(new Secrets(home), readSettings({ UPHELD_MASTER_KEYS: '2:given' })).master).toBe('2:given');
  expect(readFileSync(join(home, 'secrets.json'), 'utf8')).not.toMatch(/master|given/);
});

it('does not make new keys for data whose keys are lost', () => {
  mkdirSync(join(home, 'postgres'));
  expect(() => new Secrets(home)).toThrow('cannot be read without its keys');
});

it('counts a key as absent only if neither the environment nor the folder has it', () => {
  const secrets = new Secrets(home);
  secrets.key('principal');
  expect(absentKeys(secrets, readSettings({ UPHELD_MASTER_KEYS: '1:given' }))).toEqual([
    'UPHELD_OPERATOR_KEY',
  ]);
});

it('keeps every old master key at a rotation, and no other old key', () => {
  expect(rotated('master', 'first')).toMatch(/^1:first,2:[^,]{44}$/);
  expect(rotated('master', '10:b,9:a')).toMatch(/^10:b,9:a,11:[^,]{44}$/);
  expect(rotated('operator', 'first')).toMatch(/^[^,]{44}$/);
});
