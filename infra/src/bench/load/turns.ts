import { isDeepStrictEqual } from 'node:util';
import { caughtUp } from '../../client/quiet.ts';
import type { Installation } from '../../installation/installation.ts';
import { ask, drive, type Post, timed, type Timing, withAgent } from '../drive.ts';
import { quantile } from '../quantile.ts';

export const CLIENTS = 16;
// With no backlog at all, the audit buffer, the relay and a consumer's batch still take this long.
const USUAL_LAG_MS = 1000;

export interface Round {
  gateway: Timing;
  floor: Timing;
  /** From the gateway's last answer until every message was handled. */
  catchUpMs: number;
  ratio: number;
}

export interface Turns {
  ratio: number;
  perSecond: number;
  floorPerSecond: number;
  rounds: Round[];
}

/** The gateway and the floor in turn. The gateway is charged for the background work that it leaves behind. */
export async function takeTurns(
  district: Installation,
  floorUrl: URL,
  count: number,
  next: () => Post[],
): Promise<Turns> {
  const rounds: Round[] = [];
  for (let round = 0; round <= count; round++) {
    const posts = next();
    const answered = await drive(new URL('/graphql', district.url), posts, CLIENTS);
    const catchUpMs = await timed(() => caughtUp(district));
    const seconds = posts.length / answered.perSecond + Math.max(0, catchUpMs - USUAL_LAG_MS) / 1000;
    const gateway = { ...answered, perSecond: posts.length / seconds };
    // The audit buffer may have been stored only after the first wait.
    await new Promise((resolve) => setTimeout(resolve, USUAL_LAG_MS));
    const floor = await drive(floorUrl, next(), CLIENTS);
    // The first round warms up.
    if (round > 0) rounds.push({ gateway, floor, catchUpMs, ratio: gateway.perSecond / floor.perSecond });
  }
  const median = (of: (round: Round) => number): number => quantile(rounds.map(of), 0.5);
  return {
    ratio: median(({ ratio }) => ratio),
    perSecond: median(({ gateway }) => gateway.perSecond),
    floorPerSecond: median(({ floor }) => floor.perSecond),
    rounds,
  };
}

interface Day {
  data: { schedule: { slots: object[] }[] };
}

/** The two may order meetings and slots differently. */
export async function requireSameDay(urls: [URL, URL], post: Post): Promise<void> {
  const [ours, bare] = await Promise.all(
    urls.map(async (url) => {
      const { schedule } = (JSON.parse(await withAgent((agent) => ask(url, agent, post))) as Day).data;
      return new Set(schedule.map((meeting) => ({ ...meeting, slots: new Set(meeting.slots) })));
    }),
  );
  if (!ours?.size || !isDeepStrictEqual(ours, bare)) throw new Error("The floor's day is not the gateway's.");
}
