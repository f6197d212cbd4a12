import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../bench/random.ts';
import { type GatewayClient, GatewayError } from '../client/gateway-client.ts';
import { reasonOf } from '../setup/failure.ts';
import { workspaceRoot } from '../setup/workspace.ts';
import type { Meeting, School } from './school.ts';

export const AUDIO = readFileSync(join(workspaceRoot, 'speech/src/fixtures/note.wav'));
const RECORD_LOG = 'mutation ($input: RecordLogInput!) { recordLog(input: $input) { id } }';
const PASSING = ['UNAVAILABLE', 'RATE_LIMITED'];
const PATIENCE_MS = 300_000;

export interface Entry {
  note: string;
  outcome: 'PROVIDED' | 'NOT_PROVIDED' | 'ABSENT';
}

/** The drill's own list of what the product acknowledged. */
export interface Acknowledged {
  saves: number;
  /** Oldest first, by `MEETING STUDENT`. */
  entries: Map<string, Entry[]>;
  documents: { id: string; content: string }[];
  recordings: { id: string; teacher: GatewayClient }[];
}

/** Teachers who save and record, and an admin who uploads. Each tries again, as the web app's user would. */
export class Workload {
  readonly acknowledged: Acknowledged = { saves: 0, entries: new Map(), documents: [], recordings: [] };
  /** Answers that no fault excuses. */
  readonly problems: string[] = [];
  retries = 0;
  readonly #stopping = new AbortController();
  readonly #loops: Promise<void>[];

  constructor({ admin, teachers }: School, seed: number) {
    const forRecordings = seededRandom(seed);
    this.#loops = [
      ...teachers.map(({ client, meetings }, index) => {
        const random = seededRandom(seed * 100 + index);
        // Every fifth is never logged, so that the totals have missing logs too.
        const logged = meetings.filter((_, place) => place % 5 !== 0);
        return this.#repeat(400, () => this.#save(client, pick(random, logged), random));
      }),
      this.#repeat(1500, () => this.#upload(admin)),
      this.#repeat(8000, () => this.#record(pick(forRecordings, teachers))),
    ];
  }

  /** Resolves once each write under way has been acknowledged. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#loops);
  }

  async #repeat(restMs: number, work: () => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    try {
      while (!signal.aborted) {
        await work();
        await sleep(restMs, undefined, { signal }).catch(() => undefined);
      }
    } catch (error) {
      this.problems.push(`A write was never acknowledged: ${reasonOf(error)}`);
    }
  }

  async #insist<T>(attempt: () => Promise<T>): Promise<T> {
    for (const deadline = performance.now() + PATIENCE_MS; ; await sleep(300)) {
      try {
        return await attempt();
      } catch (error) {
        if (performance.now() > deadline) throw error;
        // Anything else that is thrown is a connection that broke.
        if (error instanceof GatewayError && !PASSING.includes(error.code)) {
          this.problems.push(`An outage was answered with ${error.code}: ${error.message}`);
          if (error.code !== 'INTERNAL_SERVER_ERROR') throw error;
        }
        this.retries += 1;
      }
    }
  }

  async #save(
    teacher: GatewayClient,
    { id: meetingId, slots }: Meeting,
    random: () => number,
  ): Promise<void> {
    const requestId = randomUUID();
    const made = slots.map(({ student, items }) => {
      const [key, chance] = [`${meetingId} ${student.id}`, random()];
      const outcome: Entry['outcome'] = chance < 0.03 ? 'NOT_PROVIDED' : chance < 0.1 ? 'ABSENT' : 'PROVIDED';
      const earlier = this.acknowledged.entries.get(key) ?? [];
      const reason = outcome === 'NOT_PROVIDED' ? 'A drill' : undefined;
      const what =
        outcome === 'ABSENT'
          ? { absent: true }
          : {
              items: items.map(({ accommodation }) => ({
                accommodationId: accommodation.id,
                outcome,
                reason,
              })),
            };
      const input = { studentId: student.id, version: earlier.length, note: requestId, ...what };
      return { key, input, entries: [...earlier, { note: requestId, outcome }] };
    });
    const input = { requestId, meetingId, reason: 'A drill', entries: made.map((each) => each.input) };
    await this.#insist(() => teacher.graphql(RECORD_LOG, { input }));
    for (const { key, entries } of made) this.acknowledged.entries.set(key, entries);
    this.acknowledged.saves += 1;
  }

  async #upload(admin: GatewayClient): Promise<void> {
    const requestId = randomUUID();
    const content = `${requestId}\n`.repeat(3000);
    const path = `/files/documents?name=${requestId}.txt&requestId=${requestId}`;
    const { id } = await this.#insist(() => admin.post<{ id: string }>(path, new Blob([content])));
    this.acknowledged.documents.push({ id, content });
  }

  async #record({ client: teacher, meetings }: School['teachers'][number]): Promise<void> {
    const path = `/files/recordings?meetingId=${meetings.at(-1)?.id}&requestId=${randomUUID()}`;
    const { id } = await this.#insist(() => teacher.post<{ id: string }>(path, new Blob([AUDIO])));
    this.acknowledged.recordings.push({ id, teacher });
  }
}
