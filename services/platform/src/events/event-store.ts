import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { enqueue, envelopeOf, Lane } from '../bus/outbox.ts';
import type { Sql } from '../database/sql.ts';
import { AppError, codeOf } from '../errors.ts';
import { Clock } from '../time/clock.ts';
import { EventCodec } from './codec.ts';
import type { Cause, EventRow, NewEvent, StoredEvent } from './event.ts';
import { ReadModels } from './read-models.ts';

const COLUMNS = {
  id: 'uuid',
  stream: 'text',
  version: 'int',
  type: 'text',
  data: 'bytea',
  sealed: 'bytea',
  actor: 'text',
  at: 'timestamptz',
  tag: 'text',
  key_version: 'smallint',
  hash: 'bytea',
} as const satisfies Record<keyof EventRow, string>;
const NAMES = Object.keys(COLUMNS) as (keyof EventRow)[];
const LISTS = NAMES.map((name, index) => `$${index + 1}::${COLUMNS[name]}[]`).join();

/** What `EventStore.single` gives, for a hot path that stores an event and its read models in one statement. */
export const EVENT_COLUMNS = { ...COLUMNS, envelope: 'bytea' };

/** The `WITH` clauses that store the events of `asked`, which has those columns, and their outbox rows. */
export const APPEND_ASKED = `
  new_events AS (INSERT INTO events (${NAMES.join()}) SELECT ${NAMES.join()} FROM asked),
  new_outbox AS (INSERT INTO outbox (id, type, lane, envelope) SELECT id, type, ${Lane.prompt}, envelope FROM asked)`;

export const UNIQUE_VIOLATION = '23505';

const conflict = (): AppError =>
  new AppError('CONFLICT', 'Someone else changed this at the same moment. Try again.');

@Injectable()
export class EventStore {
  constructor(
    private readonly codec: EventCodec,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  /** A stream's events, oldest first. */
  async read(sql: Sql, stream: string): Promise<StoredEvent[]> {
    return this.codec.decode(
      await sql.query('SELECT * FROM events WHERE stream = $1 ORDER BY version', [stream]),
    );
  }

  /** The last event of each of these streams that has one. For aggregates whose events carry their whole state. */
  async latest(sql: Sql, streams: readonly string[]): Promise<StoredEvent[]> {
    return this.codec.decode(await this.heads<EventRow>(sql, streams, '*'));
  }

  /** Those of these events that exist. */
  async at(sql: Sql, places: readonly { stream: string; version: number }[]): Promise<StoredEvent[]> {
    return this.codec.decode(
      await sql.query(
        `SELECT events.* FROM unnest($1::text[], $2::int[]) AS wanted (stream, version)
         JOIN events USING (stream, version)`,
        [places.map(({ stream }) => stream), places.map(({ version }) => version)],
      ),
    );
  }

  /** Stores events with their outbox rows and read models. A stream that has moved on is a `CONFLICT`. */
  async append(tx: Sql, newEvents: readonly NewEvent[], cause: Cause): Promise<StoredEvent[]> {
    if (newEvents.length === 0) return [];
    const events = newEvents.map((event) => this.stamp(event, cause));
    const keys = await this.codec.keysFor(events);

    type Head = Pick<EventRow, 'stream' | 'version' | 'hash'>;
    const streams = events.map((event) => event.stream);
    const found = await this.heads<Head>(tx, streams, 'stream, version, hash');
    const heads = new Map(found.map((head) => [head.stream, head]));
    const rows = events.map((event) => {
      const head = heads.get(event.stream);
      if (event.version !== (head?.version ?? 0) + 1) throw conflict();
      const row = this.codec.encode(event, keys, head?.hash ?? null);
      heads.set(row.stream, row);
      return row;
    });

    try {
      const values = NAMES.map((name) => rows.map((row) => row[name]));
      await tx.query(`INSERT INTO events (${NAMES.join()}) SELECT * FROM unnest(${LISTS})`, values);
    } catch (error) {
      throw codeOf(error) === UNIQUE_VIOLATION ? conflict() : error;
    }
    await enqueue(tx, rows, cause.bulk ? Lane.bulk : Lane.prompt);
    await this.readModels.apply(tx, events);
    return events;
  }

  /** Gives an event its id, actor and time. */
  stamp({ id = randomUUID(), sealed = {}, ...event }: NewEvent, { actor, tag = '' }: Cause): StoredEvent {
    return { ...event, id, sealed, actor, tag, at: this.clock.now() };
  }

  /** The values of `EVENT_COLUMNS`. `previousHash` is that of the stream's last event. */
  async single(event: StoredEvent, previousHash: Buffer | null): Promise<unknown[]> {
    const row = this.codec.encode(event, await this.codec.keysFor([event]), previousHash);
    return [...NAMES.map((name) => row[name]), envelopeOf(row)];
  }

  private heads<Row>(sql: Sql, streams: readonly string[], columns: string): Promise<Row[]> {
    return sql.query<Row>(
      `SELECT head.* FROM unnest($1::text[]) AS wanted (name),
       LATERAL (SELECT ${columns} FROM events WHERE stream = name ORDER BY version DESC LIMIT 1) head`,
      [[...new Set(streams)]],
    );
  }
}
