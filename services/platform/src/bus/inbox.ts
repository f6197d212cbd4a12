import { fromBinary, type DescMessage } from '@bufbuild/protobuf';
import { Injectable } from '@nestjs/common';
import { EnvelopeSchema, type Envelope } from '@upheld/proto/platform/v1/platform';

import { Database } from '../database/database.ts';
import { AppError, messageOf } from '../errors.ts';
import { derivedId } from '../ids.ts';
import { log } from '../telemetry/log.ts';
import { Clock } from '../time/clock.ts';
import { traceHandling, traceIn, type SpansByTrace } from '../tracing/messages.ts';
import { traceFields } from '../tracing/traceparent.ts';
import type { Batch } from './handlers.ts';

export interface ParkedMessage {
  id: string;
  consumer: string;
  error: string;
  parkedAt: Date;
}

interface Handler {
  schema: DescMessage;
  run(batch: Batch): Promise<unknown>;
}

/** Hands each message to its consumer once, however often it arrives, and keeps those that cannot be handled. */
@Injectable()
export class Inbox {
  private readonly handlers = new Map<string, Handler>();

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  register(consumer: string, handler: Handler): void {
    this.handlers.set(consumer, handler);
  }

  async handle(consumer: string, messages: readonly Uint8Array[]): Promise<void> {
    const handler = this.handlers.get(consumer);
    if (!handler) throw new AppError('NOT_FOUND', `This service has no consumer named ${consumer}.`);
    const envelopes = messages.map((bytes) => fromBinary(EnvelopeSchema, bytes));
    await traceHandling(consumer, envelopes, (spans) => this.deliver(consumer, handler, envelopes, spans));
  }

  private async deliver(
    consumer: string,
    handler: Handler,
    envelopes: readonly Envelope[],
    spans: SpansByTrace,
  ): Promise<void> {
    const committed: (() => void)[] = [];
    await this.database.transaction(async (tx) => {
      const inserted = await tx.query<{ event_id: string }>(
        'INSERT INTO inbox SELECT $1, unnest($2::uuid[]), $3 ON CONFLICT DO NOTHING RETURNING event_id',
        [consumer, envelopes.map(({ id }) => id).sort(), this.clock.now()],
      );
      const fresh = new Set(inserted.map((row) => row.event_id));
      const events = envelopes
        .filter(({ id }) => fresh.delete(id))
        .map(({ id, stream, version, data, actor, at, tag, traceparent }) => {
          return {
            id,
            stream,
            version,
            actor,
            tag,
            at: new Date(at),
            data: fromBinary(handler.schema, data),
            trace: spans.get(traceparent)?.traceparent,
          };
        });
      if (events.length > 0) await handler.run({ events, tx, afterCommit: (work) => committed.push(work) });
    });
    for (const work of committed) work();
  }

  async park(consumer: string, message: Uint8Array, err: unknown): Promise<void> {
    const id = derivedId(consumer, Buffer.from(message).toString('base64'));
    await this.database.query(
      'INSERT INTO parked_messages VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING',
      [id, consumer, message, messageOf(err), this.clock.now()],
    );
    log.error(
      { err, consumer, id, ...traceFields(traceIn(message)) },
      'A message kept failing, and is parked',
    );
  }

  parked(): Promise<ParkedMessage[]> {
    return this.database.query(
      'SELECT id, consumer, error, parked_at AS "parkedAt" FROM parked_messages ORDER BY parked_at LIMIT 1000',
    );
  }

  async replay(id: string): Promise<void> {
    const [parked] = await this.database.query<{ consumer: string; envelope: Buffer }>(
      'SELECT consumer, envelope FROM parked_messages WHERE id::text = $1',
      [id],
    );
    if (!parked) throw new AppError('NOT_FOUND', 'No parked message has this id.');
    await this.handle(parked.consumer, [parked.envelope]);
    await this.database.query('DELETE FROM parked_messages WHERE id = $1', [id]);
  }
}
