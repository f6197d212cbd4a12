import { setTimeout as sleep } from 'node:timers/promises';
import { drive, REFUSAL, send, succeeded, withAgent } from '../drive.ts';
import { quantile } from '../quantile.ts';
import type { Cast } from './cast.ts';

const CLIENTS = 1000;

export interface Overload {
  clients: number;
  answered: number;
  refused: number;
  answerP95Ms: number;
  refusalP95Ms: number;
  /** Of the reads that follow it at once, of which none may fail. */
  afterP95Ms: number;
}

/** Far more readers than can be served. One that is refused waits a second, as the answer asks. */
export async function overload(url: URL, cast: Cast, seconds: number): Promise<Overload> {
  const [answers, refusals]: [number[], number[]] = [[], []];
  const end = performance.now() + 1000 * seconds;
  await withAgent((agent) =>
    Promise.all(
      Array.from({ length: CLIENTS }, async (_, client) => {
        await sleep(client);
        while (performance.now() < end) {
          const sent = performance.now();
          const answer = await send(url, agent, cast.days(1)[0] ?? cast.caseLoad(cast.watcherId));
          if (!succeeded(answer) && !REFUSAL.test(answer))
            throw new Error(`Under overload: ${answer.slice(0, 300)}`);
          (succeeded(answer) ? answers : refusals).push(performance.now() - sent);
          if (!succeeded(answer)) await sleep(1000);
        }
      }),
    ),
  );
  return {
    clients: CLIENTS,
    answered: answers.length,
    refused: refusals.length,
    answerP95Ms: quantile(answers, 0.95),
    refusalP95Ms: quantile(refusals, 0.95),
    afterP95Ms: (await drive(url, cast.days(200), 4)).p95Ms,
  };
}
