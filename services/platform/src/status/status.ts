import { fromBinary } from '@bufbuild/protobuf';
import { Injectable } from '@nestjs/common';
import { EnvelopeSchema } from '@upheld/proto/platform/v1/platform';
import { Bus } from '../bus/bus.ts';
import { Database } from '../database/database.ts';
import { Jobs } from '../jobs/jobs.ts';
import { Clock } from '../time/clock.ts';
import type { Backlog, Dependency, Finding, ServiceReport } from './report.ts';

// Under the gateway's patience, so that a silent dependency is not taken for a silent service.
const PATIENCE_MS = 3500;
const UP: Finding = { state: 'up' };
const DOWN: Finding = { state: 'down' };

const BACKLOG = `
  SELECT (SELECT count(*) FROM outbox WHERE published_at IS NULL) AS outbox,
    (SELECT envelope FROM outbox WHERE position = (
      SELECT min(position + 0) FROM outbox WHERE published_at IS NULL -- "+ 0" keeps it to the small index.
    )) AS oldest,
    (SELECT count(*) FROM parked_messages) AS parked`;

export type Probe = () => Promise<Finding>;

/** Null if the work fails or is slow. */
function patiently<Result>(work: Promise<Result>): Promise<Result | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);
    void work.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}

/** Measures the service and what it relies on, each time that it is asked. */
@Injectable()
export class Status {
  private readonly probes = new Map<Dependency, Probe>();

  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  /** Call it in `onModuleInit`. A probe that throws or is slow means down. */
  watch(name: Dependency, probe: Probe): void {
    this.probes.set(name, probe);
  }

  /** Of every server that the service uses, but PostgreSQL. */
  allProbes(): Map<Dependency, Probe> {
    const probes = new Map(this.probes).set('nats', () => this.askNats());
    if (this.jobs.names().length > 0) probes.set('redis', () => this.jobs.ping().then(() => UP));
    return probes;
  }

  async measure(): Promise<ServiceReport> {
    const names = this.jobs.names();
    const probes = this.allProbes();

    const [backlog, queues, findings] = await Promise.all([
      patiently(this.backlog()),
      Promise.all(names.map(async (name) => ({ name, figures: await patiently(this.jobs.measure(name)) }))),
      Promise.all(
        [...probes].map(async ([name, probe]) => [name, (await patiently(probe())) ?? DOWN] as const),
      ),
    ]);
    return {
      backlog,
      queues,
      dependencies: { postgres: backlog ? UP : DOWN, ...Object.fromEntries(findings) },
    };
  }

  /** JetStream is asked, as the server can answer a ping without it. */
  private async askNats(): Promise<Finding> {
    const connection = await this.bus.connection();
    await connection.jetstreamManager({ timeout: PATIENCE_MS });
    return UP;
  }

  async backlog(): Promise<Backlog> {
    const [row] = await this.database.query<{ outbox: number; oldest: Buffer | null; parked: number }>(
      BACKLOG,
    );
    if (!row) throw new Error('The backlog was not counted');
    const since = row.oldest && Date.parse(fromBinary(EnvelopeSchema, row.oldest).at);
    const oldestSeconds = since && Math.max(0, Math.floor((this.clock.now().getTime() - since) / 1000));
    return { outbox: row.outbox, oldestSeconds, parked: row.parked };
  }
}
