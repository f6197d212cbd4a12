import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { Queue, Worker, type Job } from 'bullmq';
import { Redis } from 'ioredis';
import { toAppError, type AppError } from '../errors.ts';
import { ServiceConfig } from '../service/config.ts';
import { Loop } from '../service/loop.ts';
import { endsWithin, patienceMs } from '../service/stopping.ts';
import type { QueueFigures } from '../status/report.ts';
import { log } from '../telemetry/log.ts';
import { measured } from '../telemetry/operations.ts';
import { JobTraces } from '../tracing/job-traces.ts';
import { currentSpan, currentTrace } from '../tracing/spans.ts';
import type { Traceparent } from '../tracing/traceparent.ts';
import { Waits } from './waits.ts';

/** The database says what is to be done; Redis only hands it out. A job's payload is an id, with no colon. */
export interface JobKind {
  name: string;
  concurrency?: number;
  /** Must be safe to repeat, and must not block the event loop. */
  run(id: string): Promise<void>;
  /** The ids that the database says are not done. Any that Redis has forgotten are queued again. */
  pending(): Promise<string[]>;
  /** Marks it failed after three failures. An outage never counts: the job stays pending. */
  giveUp(id: string, error: AppError): Promise<void>;
}

const ATTEMPTS = 3;
const OUTAGE_PATIENCE_MS = 1000;
const SWEEP_MS = 3000;
const FAILURES_KEPT_MS = 86_400_000;

@Injectable()
export class Jobs implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly kinds: JobKind[] = [];
  private readonly queues = new Map<string, Queue>();
  private readonly waits = new Map<string, Waits>();
  private readonly workers: Worker[] = [];
  private readonly traces = new JobTraces();
  private redis?: Redis;
  private sweep?: Loop;
  private stopped?: Promise<void>;

  constructor(private readonly config: ServiceConfig) {}

  /** Call it in `onModuleInit`. */
  define(kind: JobKind): void {
    this.kinds.push(kind);
    this.waits.set(kind.name, new Waits());
  }

  /** Call it once the job is pending in the database. It never fails or waits: the sweep makes up for Redis. */
  add(name: string, id: string, traceparent: Traceparent | undefined = currentTrace()): void {
    this.traces.remember(name, { id, traceparent });
    this.queue(name, [id], traceparent).catch((err: unknown) =>
      log.warn({ err }, `A ${name} job waits for the sweep`),
    );
  }

  names(): string[] {
    return this.kinds.map(({ name }) => name);
  }

  async ping(): Promise<void> {
    await this.connected().ping();
  }

  /** Times are the machine's, as those in Redis are. */
  async measure(name: string): Promise<QueueFigures> {
    const redis = this.connected();
    const [kind, queue] = [this.kinds.find((each) => each.name === name), this.queues.get(name)];
    if (!kind || !queue) throw new Error(`There is no ${name} queue`);
    const [queued, next, active, failed] = await Promise.all([
      queue.getJobCountByTypes('waiting', 'delayed'),
      queue.getJobs(['waiting', 'delayed'], 0, 0, true),
      queue.getActive(),
      redis.zcount(queue.toKey('given-up'), Date.now() - FAILURES_KEPT_MS, '+inf'),
      this.pending(kind),
    ]);
    // A job that ends while it is being read comes back undefined.
    const present = (jobs: (Job<{ id: string }> | undefined)[]): Job<{ id: string }>[] =>
      jobs.filter((job) => job !== undefined);
    const pending = this.waits.get(name)?.besides(present(active).map(({ data }) => data.id)) ?? [];
    const times = [...pending, ...present(next).map(({ timestamp }) => timestamp)];
    const now = Date.now();
    const oldest = times.reduce((earliest, time) => Math.min(earliest, time), now);
    return {
      waiting: Math.max(queued, pending.length),
      active: active.length,
      failed,
      oldestSeconds: times.length > 0 ? Math.floor((now - oldest) / 1000) : null,
    };
  }

  onApplicationBootstrap(): void {
    if (this.kinds.length === 0) return;
    const { name: service, settings } = this.config;
    const connection = new Redis(settings.REDIS_URL, {
      maxRetriesPerRequest: null,
      retryStrategy: () => 500,
    });
    this.redis = connection.on('error', () => undefined);
    connection.on('ready', () =>
      connection.once('close', () => log.info('The connection to Redis is closed')),
    );
    const shared = { connection, prefix: `${settings.UPHELD_NAMESPACE}:${service}` };
    const onError = (err: Error): void => log.debug({ err }, 'A queue cannot reach Redis');

    for (const kind of this.kinds) {
      const defaultJobOptions = {
        attempts: ATTEMPTS,
        backoff: { type: 'exponential', delay: 500 },
        // A kept job would block adding its id again.
        removeOnComplete: true,
        removeOnFail: true,
      };
      this.queues.set(kind.name, new Queue(kind.name, { ...shared, defaultJobOptions }).on('error', onError));
      if (!this.config.works) continue;
      const options = {
        ...shared,
        concurrency: kind.concurrency ?? 1,
        lockDuration: 20_000,
        stalledInterval: 5000,
      };
      this.workers.push(
        new Worker(
          kind.name,
          (job) => this.traces.run(kind.name, job, () => this.run(kind, job)),
          options,
        ).on('error', onError),
      );
    }
    if (!this.config.works) return;
    this.sweep = new Loop('The job sweep', async () => {
      for (const kind of this.kinds) await this.queue(kind.name, await this.pending(kind));
      return SWEEP_MS;
    });
  }

  /** Takes no more jobs, and waits for those that run. */
  stop(): Promise<void> {
    return (this.stopped ??= this.finish());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.stop();
    await endsWithin(
      OUTAGE_PATIENCE_MS,
      Promise.all([...this.queues.values()].map((queue) => queue.close())),
    );
    this.redis?.disconnect();
  }

  private async finish(): Promise<void> {
    const closing = Promise.allSettled([this.sweep?.stop(), ...this.workers.map((worker) => worker.close())]);
    // Without Redis, a worker never finishes closing.
    const patience = this.redis?.status === 'ready' ? patienceMs(this.config.settings) : OUTAGE_PATIENCE_MS;
    if (!(await endsWithin(patience, closing))) log.info('Jobs that have not ended will run again');
  }

  /** A command would wait for ever for a connection that is down. */
  private connected(): Redis {
    if (this.redis?.status !== 'ready') throw new Error('Redis is not connected');
    return this.redis;
  }

  private async pending(kind: JobKind): Promise<string[]> {
    const ids = await kind.pending();
    this.waits.get(kind.name)?.note(ids, Date.now());
    return ids;
  }

  /** The job itself is not kept, so its failure is counted apart. */
  private async countFailure(name: string, id: string): Promise<void> {
    const key = this.queues.get(name)?.toKey('given-up');
    if (!key) return;
    const now = Date.now();
    await this.connected()
      .multi()
      .zadd(key, now, id)
      .zremrangebyscore(key, '-inf', now - FAILURES_KEPT_MS)
      .pexpire(key, FAILURES_KEPT_MS)
      .exec();
  }

  private async queue(name: string, ids: readonly string[], traceparent?: Traceparent): Promise<void> {
    if (ids.length === 0 || this.redis?.status !== 'ready') return;
    await this.queues
      .get(name)
      ?.addBulk(ids.map((id) => ({ name, data: { id, traceparent }, opts: { jobId: `job-${id}` } })));
  }

  private async run(kind: JobKind, job: Job<{ id: string }>): Promise<void> {
    const { id } = job.data;
    try {
      await measured('job', kind.name, () => kind.run(id));
    } catch (err) {
      const error = toAppError(err);
      currentSpan()?.fail(error);
      log.warn({ err, id }, `A ${kind.name} job failed`);
      if (error.code === 'UNAVAILABLE') return;
      if (job.attemptsMade + 1 >= ATTEMPTS) {
        this.countFailure(kind.name, id).catch((err: unknown) =>
          log.debug({ err }, 'A failure was not counted'),
        );
        return kind.giveUp(id, error);
      }
      // Redis keeps what is thrown, and the original could quote a student's record.
      throw new Error(error.code, { cause: err });
    }
  }
}
