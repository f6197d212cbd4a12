import { makeVar } from '@apollo/client';
import type { Seal } from '../unsaved-work/seal.ts';
import { forgetKey, keepKey, keptKey, removeAll } from './device.ts';

export interface Vault {
  userId: string;
  seal: Seal;
}

/** The signed-in teacher's key to what the device holds. Null without it, or where the browser keeps nothing. */
export const vault = makeVar<Vault | null>(null);

export const DAYS = 'days';
export const unsentOf = (userId: string): string => `unsent/${userId}/`;

export async function sealFor(key: string): Promise<Seal> {
  return (await import('../unsaved-work/seal.ts')).sealWith(key);
}

// Opening takes a moment, in which the session may end.
let turn = 0;

export async function openVault(userId: string, key: string): Promise<void> {
  const mine = turn;
  const seal = await sealFor(key);
  await keepKey(userId, key);
  if (mine !== turn) return forgetKey();
  vault({ userId, seal });
}

/** With the key that the device kept, and no network. */
export async function keptVault(): Promise<Vault | undefined> {
  const kept = await keptKey().catch(() => undefined);
  return kept && { userId: kept.userId, seal: await sealFor(kept.key) };
}

/** Removes the key and the days, unless they are this user's. What is unsent stays, and only the server has its key. */
export async function lockVault(exceptFor?: string): Promise<void> {
  if (exceptFor && (vault() ?? (await keptKey().catch(() => undefined)))?.userId === exceptFor) return;
  turn += 1;
  vault(null);
  await Promise.allSettled([forgetKey(), removeAll(DAYS)]);
}

export async function wipeUnsent(userId: string): Promise<void> {
  await Promise.allSettled([removeAll(unsentOf(userId))]);
}
