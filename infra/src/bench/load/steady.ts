import { EventEmitter, once } from 'node:events';
import { type Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, drive, pace, timed, type Timing, withAgent } from '../drive.ts';
import { quantile } from '../quantile.ts';
import type { Cast } from './cast.ts';

export const RATES = { saves: 100, days: 25, caseLoads: 10 };

export interface Steady {
  save: Timing;
  day: Timing;
  caseLoad: Timing;
  /** From sending a save until its case manager, told by a live event, has read figures that show it. */
  screenDelay: { p50Ms: number; p95Ms: number };
}

async function watchScreen(
  url: URL,
  agent: Agent,
  cast: Cast,
  seconds: number,
): Promise<Steady['screenDelay']> {
  const events = new EventEmitter();
  const stream = get(new URL('/events', url), { headers: cast.headersOf(cast.watcherId) }, (response) =>
    response.on('data', (text: Buffer) => events.emit(text.includes('"ledger"') ? 'ledger' : 'other')),
  );
  const read = (): Promise<string> => ask(url, agent, cast.caseLoad(cast.watcherId));
  const delays: number[] = [];
  try {
    await once(events, 'other');
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; await sleep(700)) {
      const before = await read();
      const told = once(events, 'ledger', { signal: AbortSignal.timeout(60_000) });
      const delay = await timed(async () => {
        await Promise.all([ask(url, agent, cast.watchedSave()), told]);
        if ((await read()) === before) throw new Error("A save did not change its case manager's figures.");
      });
      delays.push(delay);
    }
  } finally {
    stream.on('error', () => undefined).destroy();
  }
  return { p50Ms: quantile(delays, 0.5), p95Ms: quantile(delays, 0.95) };
}

export async function warmUp(url: URL, cast: Cast, count: number): Promise<void> {
  for (const posts of [cast.saves(count), cast.days(count), cast.caseLoads(Math.ceil(count / 4))])
    await drive(url, posts, 4);
}

export async function steadyLoad(url: URL, cast: Cast, seconds: number): Promise<Steady> {
  const [save, day, caseLoad, screenDelay] = await Promise.all([
    pace(url, cast.saves(seconds * RATES.saves), RATES.saves),
    pace(url, cast.days(seconds * RATES.days), RATES.days),
    pace(url, cast.caseLoads(seconds * RATES.caseLoads), RATES.caseLoads),
    withAgent((agent) => watchScreen(url, agent, cast, seconds)),
  ]);
  return { save, day, caseLoad, screenDelay };
}
