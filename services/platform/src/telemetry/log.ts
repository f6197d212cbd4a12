import { pino, type Logger } from 'pino';
import { codeOf, messageOf } from '../errors.ts';
import { currentTrace } from '../tracing/spans.ts';
import { traceFields } from '../tracing/traceparent.ts';

/** Leaves out an error's other fields, where drivers put the values of a failed statement. */
function describe(error: unknown): object {
  const { stack, cause } = (error ?? {}) as Partial<Error>;
  return {
    message: messageOf(error),
    code: codeOf(error) || undefined,
    stack,
    cause: cause === undefined ? undefined : describe(cause),
  };
}

/** JSON lines on standard output. Log ids, never a name or a plan. */
export const log: Logger = pino({
  level: process.env.NODE_ENV === 'test' ? 'silent' : 'info',
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  mixin: () => traceFields(currentTrace()),
  serializers: { err: describe },
});

export function nameProcess(name: string, level: string): void {
  log.setBindings({ name });
  log.level = level;
}
