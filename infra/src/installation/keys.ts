import { newKey, type Secrets } from './secrets.ts';
import type { Settings } from './settings.ts';

export const KEY_VARIABLES = {
  master: 'UPHELD_MASTER_KEYS',
  principal: 'UPHELD_PRINCIPAL_KEY',
  operator: 'UPHELD_OPERATOR_KEY',
} as const;

export type KeyName = keyof typeof KEY_VARIABLES;
export type Keys = Record<KeyName, string>;
type Given = Pick<Settings, (typeof KEY_VARIABLES)[KeyName]>;

export const KEY_NAMES = Object.keys(KEY_VARIABLES) as KeyName[];

/** A first master key is stored bare, as version 1. */
export const masterListOf = (stored: string): string => (stored.includes(':') ? stored : `1:${stored}`);

/** A key that the environment gives is used instead of a generated one, and is not stored. */
export function keysOf(secrets: Secrets, settings: Given): Keys {
  return {
    master: settings.UPHELD_MASTER_KEYS ?? masterListOf(secrets.key('master')),
    principal: settings.UPHELD_PRINCIPAL_KEY ?? secrets.key('principal'),
    operator: settings.UPHELD_OPERATOR_KEY ?? secrets.key('operator'),
  };
}

/** The variables of the keys that neither the environment nor the installation's folder has. */
export const absentKeys = (secrets: Secrets, settings: Given): string[] =>
  KEY_NAMES.filter((name) => !settings[KEY_VARIABLES[name]] && !secrets.find(name)).map(
    (name) => KEY_VARIABLES[name],
  );

/** Old master keys stay, because the hashes of old events can be checked with no other. */
export function rotated(name: KeyName, stored: string): string {
  if (name !== 'master') return newKey();
  const list = masterListOf(stored);
  const newest = Math.max(...list.split(',').map((pair) => Number.parseInt(pair)));
  return `${list},${newest + 1}:${newKey()}`;
}
