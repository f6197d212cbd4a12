import { LRUCache } from 'lru-cache';
import { inSpan, isTracing, startSpan } from './spans.ts';
import type { Traceparent } from './traceparent.ts';

export interface JobData {
  id: string;
  /** Absent from a job that the sweep queued. */
  traceparent?: Traceparent | undefined;
}

const REMEMBER_MS = 3_600_000;
const REMEMBERED = 10_000;

/**
 * Keeps each job in the trace that asked for it. The database does not store that, so the process remembers it
 * for a while, for when the sweep queues the job again. Any other job begins a trace.
 */
export class JobTraces {
  private origins?: LRUCache<string, Traceparent>;

  remember(name: string, { id, traceparent }: JobData): void {
    if (!traceparent) return;
    this.origins ??= new LRUCache({ max: REMEMBERED, ttl: REMEMBER_MS });
    this.origins.set(`${name}:${id}`, traceparent);
  }

  run(name: string, job: { data: JobData; attemptsMade: number }, work: () => Promise<void>): Promise<void> {
    if (!isTracing()) return work();
    this.remember(name, job.data);
    const span = startSpan(`job ${name}`, {
      kind: 'CONSUMER',
      parent: this.origins?.get(`${name}:${job.data.id}`),
      attributes: {
        'messaging.system': 'bullmq',
        'messaging.destination.name': name,
        'upheld.job.attempt': job.attemptsMade + 1,
        'upheld.job.swept': !job.data.traceparent,
      },
    });
    return inSpan(span, work);
  }
}
