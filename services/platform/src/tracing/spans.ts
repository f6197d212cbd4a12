import { AsyncLocalStorage } from 'node:async_hooks';
import type { Recorder, Span, SpanOptions } from './recorder.ts';
import { parseTraceparent, type Traceparent } from './traceparent.ts';

// While traces are off there is no recorder and no span, and the storage is never entered.
let recorder: Recorder | undefined;
const current = new AsyncLocalStorage<Span>();

export function recordWith(chosen: Recorder | undefined): void {
  recorder = chosen;
}

export const isTracing = (): boolean => recorder !== undefined;

export const currentSpan = (): Span | undefined => recorder && current.getStore();

/** What to send along with a message or job, so that its work joins the trace. */
export const currentTrace = (): Traceparent | undefined => currentSpan()?.traceparent;

/** Without a `parent` it begins a trace. */
export const startSpan = (name: string, options: SpanOptions): Span | undefined =>
  recorder?.start(name, options);

/** Gives no span without a `parent`, so that polling and the like leave no traces. */
export const joinTrace = (
  parent: Traceparent | undefined,
  name: string,
  options: SpanOptions,
): Span | undefined => (parseTraceparent(parent) ? recorder?.start(name, { ...options, parent }) : undefined);

/** Makes `span` the current one for `work`, and for all that `work` sets going. */
export const enter = <T>(span: Span | undefined, work: () => T): T =>
  span ? current.run(span, work) : work();

/** Enters `span`, and ends it with `work`. */
export function inSpan<T>(span: Span | undefined, work: () => Promise<T>): Promise<T> {
  return span ? current.run(span, () => endingAfter([span], work)) : work();
}

export async function endingAfter<T>(spans: readonly Span[], work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    for (const span of spans) span.fail(error);
    throw error;
  } finally {
    for (const span of spans) span.end();
  }
}
