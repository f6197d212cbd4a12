import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { nanos, NatsError, type JetStreamManager } from 'nats';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../database/database.ts';
import type { Sql } from '../database/sql.ts';
import { Background } from '../service/background.ts';
import { ServiceConfig } from '../service/config.ts';
import { endsWithin } from '../service/stopping.ts';
import { log } from '../telemetry/log.ts';
import { Clock } from '../time/clock.ts';
import { tracePublishing } from '../tracing/messages.ts';
import { Bus } from './bus.ts';
import { publishAll } from './publish.ts';
import { eventSubject, streamName } from './subjects.ts';

const BATCH = 500;
const POLL_MS = 100;
const IDLE_CHECK_MS = 3000;
const DELETION_MS = 1000;
const LAST_STEP_MS = 1000;
const KEEP_MS = 7 * 86_400_000;

interface RelayState {
  generation: string;
  last_sequence: number;
}

interface OutboxRow {
  position: number;
  id: string;
  type: string;
  envelope: Buffer;
}

/** Publishes the outbox to the service's JetStream stream, and publishes it again if NATS has lost it. */
@Injectable()
export class Relay implements OnApplicationBootstrap {
  private checkedAt = -Infinity;
  private readAt = -Infinity;

  constructor(
    private readonly config: ServiceConfig,
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.run('The relay', () => this.step());
    this.background.run('Outbox pruning', () => this.prune());
  }

  /** For a process that is stopping. What it leaves stays in the outbox, for another replica or the next start. */
  async publishRest(): Promise<void> {
    if (this.config.works) await endsWithin(LAST_STEP_MS, this.step());
  }

  private async step(): Promise<number> {
    if (performance.now() - this.checkedAt < IDLE_CHECK_MS) {
      const waiting = await this.database.query(
        'SELECT FROM outbox WHERE published_at IS NULL ORDER BY lane LIMIT 1',
      );
      if (waiting.length === 0) return POLL_MS;
    }

    const manager = await (await this.bus.connection()).jetstreamManager({ checkAPI: false });
    const published = await this.database.transaction(async (tx) => {
      const [turn] = await tx.query<{ ours: boolean }>(
        "SELECT pg_try_advisory_xact_lock(hashtextextended('relay', 0)) AS ours",
      );
      return turn?.ours ? this.publish(tx, manager) : 0;
    });
    this.checkedAt = performance.now();
    return published === BATCH ? 0 : POLL_MS;
  }

  private async publish(tx: Sql, manager: JetStreamManager): Promise<number> {
    const [state] = (await tx.query('SELECT * FROM relay_state')) as [RelayState];
    if (!(await this.streamIsWhole(manager, state))) return this.startOver(tx, manager, state);

    const rows = await tx.query<OutboxRow>(
      `SELECT position, id, type, envelope FROM outbox WHERE published_at IS NULL ORDER BY lane, position LIMIT ${BATCH}`,
    );
    if (rows.length === 0) return 0;

    const connection = await this.bus.connection();
    const messages = rows.map(({ id, type, envelope }) => ({
      id,
      subject: eventSubject(this.bus.namespace, this.config.name, type),
      body: envelope,
    }));
    const acks = await tracePublishing(rows, () => publishAll(connection, messages));
    // NATS restarted without its tail between the check and the publishing.
    if (acks.some((ack) => !ack.duplicate && ack.seq <= state.last_sequence)) {
      return this.startOver(tx, manager, state);
    }

    await tx.query(
      `WITH marked AS (UPDATE outbox SET published_at = $2 WHERE position = ANY($1))
       UPDATE relay_state SET last_sequence = greatest(last_sequence, $3)`,
      [rows.map((row) => row.position), this.clock.now(), Math.max(...acks.map((ack) => ack.seq))],
    );
    return rows.length;
  }

  private async streamIsWhole(manager: JetStreamManager, state: RelayState): Promise<boolean> {
    const info = await manager.streams.info(this.stream).catch(ignoreNotFound);
    if (info?.config.description !== state.generation || info.state.last_seq < state.last_sequence)
      return false;
    return info.state.messages === 0 || this.canBeRead(manager, info.state.first_seq);
  }

  /** A stream whose files are gone still counts its messages, but delivers none. */
  private async canBeRead(manager: JetStreamManager, seq: number): Promise<boolean> {
    if (performance.now() - this.readAt < IDLE_CHECK_MS) return true;
    this.readAt = performance.now();
    if (await manager.streams.getMessage(this.stream, { seq }).catch(ignoreNotFound)) return true;
    // Unless it has just aged out.
    return (await manager.streams.info(this.stream)).state.first_seq !== seq;
  }

  /** A new stream also drops the consumers, whose positions in the old one no longer hold. */
  private async startOver(tx: Sql, manager: JetStreamManager, state: RelayState): Promise<number> {
    if (state.generation) {
      log.warn('NATS has lost messages, so those of the last seven days are published again');
      // NATS forgets a stream before it removes the folder, and would remove a new stream's files with it.
      await sleep(DELETION_MS);
    }
    const generation = randomUUID();
    await manager.streams.delete(this.stream).catch(ignoreNotFound);
    await manager.streams.add({
      name: this.stream,
      description: generation,
      subjects: [eventSubject(this.bus.namespace, this.config.name, '>')],
      max_age: nanos(KEEP_MS),
    });
    await tx.query('UPDATE outbox SET published_at = NULL WHERE published_at IS NOT NULL');
    await tx.query('UPDATE relay_state SET generation = $1, last_sequence = 0', [generation]);
    return 0;
  }

  private async prune(): Promise<number> {
    const now = this.clock.now().getTime();
    await this.database.query('DELETE FROM outbox WHERE published_at < $1', [new Date(now - KEEP_MS)]);
    // A message can come again for as long as its sender, and then NATS, keeps it.
    await this.database.query('DELETE FROM inbox WHERE handled_at < $1', [new Date(now - 4 * KEEP_MS)]);
    return 3_600_000;
  }

  private get stream(): string {
    return streamName(this.bus.namespace, this.config.name);
  }
}

function ignoreNotFound(error: unknown): undefined {
  if (error instanceof NatsError && error.api_error?.code === 404) return undefined;
  throw error;
}
