import { create, toBinary, type DescMessage, type MessageInitShape } from '@bufbuild/protobuf';
import { EnvelopeSchema } from '@upheld/proto/platform/v1/platform';
import { randomUUID } from 'node:crypto';
import type { Sql } from '../database/sql.ts';
import type { EventRow } from '../events/event.ts';
import { currentTrace } from '../tracing/spans.ts';

/** A lower lane is published first. */
export const Lane = { prompt: 0, bulk: 1, audit: 2 } as const;

export type Outgoing = Omit<EventRow, 'sealed' | 'key_version' | 'hash'>;

export function envelopeOf({ id, stream, version, type, data, actor, at, tag }: Outgoing): Uint8Array {
  const fields = {
    id,
    stream,
    version,
    type,
    data,
    actor,
    at: at.toISOString(),
    tag,
    traceparent: currentTrace(),
  };
  return toBinary(EnvelopeSchema, create(EnvelopeSchema, fields));
}

/** A message that is published like an event, but belongs to no stream. */
export function notice<Schema extends DescMessage>(
  schema: Schema,
  message: MessageInitShape<Schema>,
  at: Date,
): Outgoing {
  const data = toBinary(schema, create(schema, message));
  return { id: randomUUID(), stream: '', version: 0, type: schema.typeName, data, actor: '', at, tag: '' };
}

export async function enqueue(sql: Sql, messages: readonly Outgoing[], lane: number): Promise<void> {
  await sql.query(
    'INSERT INTO outbox (lane, id, type, envelope) SELECT $1, * FROM unnest($2::uuid[], $3::text[], $4::bytea[])',
    [lane, messages.map(({ id }) => id), messages.map(({ type }) => type), messages.map(envelopeOf)],
  );
}
