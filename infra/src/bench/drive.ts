import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { quantile } from './quantile.ts';

export interface Post {
  headers: Record<string, string>;
  body: Buffer;
}

export interface Timing {
  perSecond: number;
  p50Ms: number;
  p95Ms: number;
}

// `fetch` costs several times as much, on cores that the driver shares with the servers.
export function send(url: URL, agent: Agent, { headers, body }: Post): Promise<string> {
  return new Promise((resolve, reject) => {
    const all = { ...headers, 'content-type': 'application/json', 'content-length': body.length };
    request(url, { method: 'POST', agent, headers: all }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      response.on('end', () => resolve(text)).on('error', reject);
    })
      .on('error', reject)
      .end(body);
  });
}

export const succeeded = (answer: string): boolean =>
  answer.startsWith('{"data":') && !answer.includes('"errors"');

/** Any error ends the run. */
export async function ask(url: URL, agent: Agent, post: Post): Promise<string> {
  const answer = await send(url, agent, post);
  if (succeeded(answer)) return answer;
  throw new Error(`${url.href} answered ${answer.slice(0, 300)}`);
}

export async function withAgent<T>(work: (agent: Agent) => Promise<T>): Promise<T> {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity });
  return work(agent).finally(() => agent.destroy());
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const timingOf = (latencies: number[], began: number): Timing => ({
  perSecond: (1000 * latencies.length) / (performance.now() - began),
  p50Ms: quantile(latencies, 0.5),
  p95Ms: quantile(latencies, 0.95),
});

/** Each client keeps one connection, and sends its next GraphQL request when the last is answered. */
export function drive(url: URL, posts: readonly Post[], clients: number): Promise<Timing> {
  return withAgent(async (agent) => {
    const began = performance.now();
    return timingOf(
      await pMap(posts, (post) => timed(() => ask(url, agent, post)), { concurrency: clients }),
      began,
    );
  });
}

/** Sends on time whether or not the last was answered, and counts each wait from when the request was due. */
export function pace(url: URL, posts: readonly Post[], perSecond: number): Promise<Timing> {
  return withAgent(async (agent) => {
    const began = performance.now();
    const answers: Promise<number>[] = [];
    for (const [index, post] of posts.entries()) {
      const due = began + (1000 * index) / perSecond;
      if (due > performance.now()) await sleep(due - performance.now());
      const answer = insist(url, agent, post).then(() => performance.now() - due);
      // It is thrown below.
      answer.catch(() => undefined);
      answers.push(answer);
    }
    return timingOf(await Promise.all(answers), began);
  });
}

export const REFUSAL = /"code":"(RATE_LIMITED|UNAVAILABLE)"/;

/** A request that is refused for load is sent once more, a second later, so the refusal shows in its time. */
async function insist(url: URL, agent: Agent, post: Post): Promise<string> {
  return ask(url, agent, post).catch(async (error: unknown) => {
    if (!REFUSAL.test(String(error))) throw error;
    await sleep(1000);
    return ask(url, agent, post);
  });
}
