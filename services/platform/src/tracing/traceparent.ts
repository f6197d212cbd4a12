/** A place in a trace, in the form of W3C's header. It holds two random ids and a flag, and nothing else. */
export type Traceparent = string;

export interface TracePlace {
  traceId: string;
  spanId: string;
  /** 1 if the trace is recorded. */
  traceFlags: number;
}

export const TRACEPARENT = 'traceparent';

const FORM = /^00-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-([\da-f]{2})$/;

export function parseTraceparent(text: unknown): TracePlace | undefined {
  const [, traceId, spanId, flags] = (typeof text === 'string' && FORM.exec(text)) || [];
  return traceId && spanId && flags ? { traceId, spanId, traceFlags: parseInt(flags, 16) & 1 } : undefined;
}

export const formatTraceparent = ({ traceId, spanId, traceFlags }: TracePlace): Traceparent =>
  `00-${traceId}-${spanId}-0${traceFlags & 1}`;

/** For a line of the log. */
export function traceFields(traceparent: Traceparent | undefined): { trace_id?: string; span_id?: string } {
  const place = parseTraceparent(traceparent);
  return place ? { trace_id: place.traceId, span_id: place.spanId } : {};
}
