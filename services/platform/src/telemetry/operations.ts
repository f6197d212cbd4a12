import { Counter, Histogram } from 'prom-client';
import { toAppError, type ErrorCode } from '../errors.ts';

/** A root field, a request from another service, a batch of events, or one run of a job. */
export type OperationKind = 'query' | 'mutation' | 'request' | 'event' | 'job';
export type Outcome = 'OK' | ErrorCode;

const total = new Counter({
  name: 'upheld_operations_total',
  help: 'Operations that ended, by outcome: OK, or the code of the error',
  labelNames: ['kind', 'operation', 'outcome'],
});

const duration = new Histogram({
  name: 'upheld_operation_duration_seconds',
  help: 'Time that an operation took',
  labelNames: ['kind', 'operation'],
  buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10, 60, 600],
});

/** `operation` must come from the schema or the code. A name that a caller chose would make series without end. */
export function countOperation(kind: OperationKind, operation: string, outcome: Outcome, ms?: number): void {
  total.inc({ kind, operation, outcome });
  if (ms !== undefined) duration.observe({ kind, operation }, ms / 1000);
}

export async function measured<Result>(
  kind: OperationKind,
  operation: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  let outcome: Outcome = 'OK';
  try {
    return await work();
  } catch (error) {
    outcome = toAppError(error).code;
    throw error;
  } finally {
    countOperation(kind, operation, outcome, performance.now() - start);
  }
}
