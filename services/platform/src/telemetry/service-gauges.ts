import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Bus } from '../bus/bus.ts';
import { streamName } from '../bus/subjects.ts';
import { Database } from '../database/database.ts';
import { Jobs } from '../jobs/jobs.ts';
import { SealArchive } from '../seals/seal-archive.ts';
import { SealFiles } from '../seals/seal-files.ts';
import { ServiceConfig } from '../service/config.ts';
import { Status, type Probe } from '../status/status.ts';
import { Clock } from '../time/clock.ts';
import { consumerLag } from './consumer-lag.ts';
import { Gauges, secondsSince, type Sample } from './gauges.ts';

const MINUTE_MS = 60_000;
// Asking these signs in to a server that may be another company's, or lists a bucket.
const SELDOM_ASKED: Record<string, number> = { mail: 5 * MINUTE_MS, speech: MINUTE_MS, files: MINUTE_MS };

/** What every service measures of itself and its stores. */
@Injectable()
export class ServiceGauges implements OnApplicationBootstrap {
  constructor(
    private readonly gauges: Gauges,
    private readonly config: ServiceConfig,
    private readonly database: Database,
    private readonly status: Status,
    private readonly bus: Bus,
    private readonly jobs: Jobs,
    private readonly seals: SealArchive,
    private readonly files: SealFiles,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    // First, so that it does not count the connections that the other readings take.
    this.measurePool();
    this.measureBacklog();
    this.measureQueues();
    this.measureSeals();
    this.measureDependencies();
    this.gauges.define(
      consumerLag(streamName(this.bus.namespace, this.config.name), async () =>
        (await this.bus.connection()).jetstreamManager({ checkAPI: false }),
      ),
    );
  }

  private measurePool(): void {
    this.gauges.define({
      gauges: {
        upheld_database_pool_size: { help: 'The most connections that a pool may open' },
        upheld_database_pool_busy: { help: 'Connections in use' },
        upheld_database_pool_waiting: { help: 'Queries that wait for a connection' },
      },
      read: async () => {
        const { busy, waiting } = this.database.poolUse();
        return [
          ['upheld_database_pool_size', this.config.settings.DATABASE_POOL_SIZE],
          ['upheld_database_pool_busy', busy],
          ['upheld_database_pool_waiting', waiting],
        ];
      },
    });
  }

  private measureBacklog(): void {
    this.gauges.define({
      gauges: {
        upheld_outbox_waiting: { help: 'Messages not yet published' },
        upheld_outbox_oldest_age_seconds: { help: 'The age of the oldest of those' },
        upheld_parked_messages: { help: 'Messages that kept failing, and wait for an operator' },
      },
      read: async () => {
        const { outbox, oldestSeconds, parked } = await this.status.backlog();
        return [
          ['upheld_outbox_waiting', outbox],
          ['upheld_outbox_oldest_age_seconds', oldestSeconds ?? 0],
          ['upheld_parked_messages', parked],
        ];
      },
    });
  }

  private measureQueues(): void {
    const labels = ['queue'];
    const gauges = {
      upheld_queue_waiting: { help: 'Jobs that wait to run', labels },
      upheld_queue_active: { help: 'Jobs that run', labels },
      upheld_queue_oldest_age_seconds: { help: 'The longest that a job now waiting has waited', labels },
      upheld_queue_given_up: { help: 'Jobs given up on in the last 24 hours', labels },
    };
    this.gauges.define({
      gauges,
      read: async () => {
        const samples: Sample<keyof typeof gauges>[] = [];
        // One at a time, as each takes a connection from the pool that serves the users.
        for (const queue of this.jobs.names()) {
          const { waiting, active, oldestSeconds, failed } = await this.jobs.measure(queue);
          samples.push(
            ['upheld_queue_waiting', waiting, { queue }],
            ['upheld_queue_active', active, { queue }],
            ['upheld_queue_oldest_age_seconds', oldestSeconds ?? 0, { queue }],
            ['upheld_queue_given_up', failed, { queue }],
          );
        }
        return samples;
      },
    });
  }

  private measureSeals(): void {
    this.gauges.define({
      gauges: {
        upheld_seal_age_seconds: { help: 'The age of the newest seal, or +Inf if it is not intact' },
      },
      keepMs: MINUTE_MS,
      read: async () => {
        const [row] = await this.database.query<{ newest: number | null }>(
          'SELECT max(number) AS newest FROM seals',
        );
        const seal = row?.newest ? (await this.seals.open(row.newest)).seal : undefined;
        return [['upheld_seal_age_seconds', secondsSince(seal && new Date(seal.at), this.clock.now())]];
      },
    });
  }

  private measureDependencies(): void {
    const answers = (ask: () => Promise<unknown>): Probe => {
      return () => ask().then(() => ({ state: 'up' }));
    };
    const probes = new Map<string, Probe>(this.status.allProbes())
      .set(
        'postgres',
        answers(() => this.database.query('SELECT')),
      )
      .set(
        'files',
        answers(() => this.files.numbers()),
      );

    for (const [dependency, probe] of probes) {
      this.gauges.define({
        gauges: {
          upheld_dependency_up: { help: 'Whether this process reaches a server', labels: ['dependency'] },
        },
        keepMs: SELDOM_ASKED[dependency],
        otherwise: [['upheld_dependency_up', 0, { dependency }]],
        read: async () => {
          const { state } = await probe();
          return state === 'off' ? [] : [['upheld_dependency_up', Number(state !== 'down'), { dependency }]];
        },
      });
    }
  }
}
