import { makeVar } from '@apollo/client';
import { readAll } from './device.ts';
import { unsentOf } from './vault.ts';

/** Set while the user is asked whether to sign out with something unsent. */
export const leaving = makeVar<{ unsent: number; answer(leave: boolean): void } | null>(null);

export async function agreesToLeave(userId: string): Promise<boolean> {
  const { length: unsent } = await readAll(unsentOf(userId)).catch(() => []);
  if (unsent === 0) return true;
  return new Promise<boolean>((answer) => leaving({ unsent, answer })).finally(() => leaving(null));
}
