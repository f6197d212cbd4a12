import { fromBinary, type DescMethod } from '@bufbuild/protobuf';
import { EnvelopeSchema } from '@upheld/proto/platform/v1/platform';
import type { Span, SpanOptions } from './recorder.ts';
import { endingAfter, inSpan, isTracing, joinTrace, startSpan } from './spans.ts';
import type { Traceparent } from './traceparent.ts';

export type SpansByTrace = ReadonlyMap<Traceparent, Span>;

/** The trace in which an event was written. It rides in the envelope, so a parked message keeps it too. */
export function traceIn(envelope: Uint8Array): Traceparent | undefined {
  if (!isTracing()) return undefined;
  try {
    return fromBinary(EnvelopeSchema, envelope).traceparent;
  } catch {
    // Whoever handles the message reports that it cannot be read.
    return undefined;
  }
}

const options = (kind: SpanOptions['kind'], type: string, count: number): SpanOptions => ({
  kind,
  attributes: {
    'messaging.system': 'nats',
    'messaging.destination.name': type,
    'messaging.batch.message_count': count,
  },
});

/** Gives each trace one span for each type, so that an import's thousands of events make a few spans. */
export function tracePublishing<T>(
  rows: readonly { type: string; envelope: Uint8Array }[],
  publish: () => Promise<T>,
): Promise<T> {
  if (!isTracing()) return publish();
  const spans = [...Map.groupBy(rows, ({ type }) => type)].flatMap(([type, ofType]) =>
    [...Map.groupBy(ofType, ({ envelope }) => traceIn(envelope))].flatMap(
      ([parent, { length }]) => joinTrace(parent, `publish ${type}`, options('PRODUCER', type, length)) ?? [],
    ),
  );
  return endingAfter(spans, publish);
}

/**
 * Gives each trace in a batch a span, which `handle` gets by the trace that a message came with. What several
 * traces share, such as the transaction, belongs to none of them: it gets a trace of its own, linked both ways.
 */
export function traceHandling<T>(
  type: string,
  messages: readonly { traceparent: Traceparent }[],
  handle: (spans: SpansByTrace) => Promise<T>,
): Promise<T> {
  const spans = new Map<Traceparent, Span>();
  if (!isTracing()) return handle(spans);

  const groups = Map.groupBy(messages, ({ traceparent }) => traceparent);
  const links = [...groups.keys()].filter(Boolean);
  const shared =
    groups.size > 1 && links.length > 0
      ? startSpan(`batch ${type}`, { ...options('CONSUMER', type, messages.length), links })
      : undefined;
  for (const [parent, { length }] of groups) {
    const own = { ...options('CONSUMER', type, length), links: [shared?.traceparent] };
    const span = joinTrace(parent, `process ${type}`, own);
    if (span) spans.set(parent, span);
  }
  const all = [...spans.values()];
  if (!shared) return inSpan(all[0], () => handle(spans));
  return inSpan(shared, () => endingAfter(all, () => handle(spans)));
}

/** Either end of a request between services. */
export function traceRequest<T>(
  kind: 'CLIENT' | 'SERVER',
  method: DescMethod,
  parent: Traceparent | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const name = `${method.parent.name}/${method.name}`;
  return inSpan(joinTrace(parent, name, { kind, attributes: { 'rpc.system': 'nats' } }), work);
}
