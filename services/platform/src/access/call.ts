import type { AppError } from '../errors.ts';
import { currentSpan } from '../tracing/spans.ts';
import type { Principal } from './principal.ts';

/** One request to a service: who asks, and what the audit trail must say of it. */
export class Call {
  /** The root fields, entities or route that it asked for. */
  readonly actions = new Set<string>();
  readonly studentIds = new Set<string>();
  readonly responseHeaders: Record<string, string> = {};
  resource?: { type: string; id: string };
  refusal?: AppError;
  /** Set once its audit record is stored, so that it gets no second one. */
  audited = false;
  private readonly memos = new Map<unknown, unknown>();

  /** Only signing in changes the principal. */
  constructor(public principal: Principal) {}

  /** Notes whose records the answer shows. */
  saw(studentIds: Iterable<string>): void {
    for (const id of studentIds) this.studentIds.add(id);
  }

  /** Notes the one thing that the request is about. It is audited even if it shows no student. */
  about(type: string, id: string): void {
    this.resource = { type, id };
  }

  failed(error: AppError): void {
    currentSpan()?.fail(error);
    if (error.code === 'FORBIDDEN' || error.code === 'UNAUTHENTICATED') this.refusal ??= error;
  }

  /** Makes a value, such as a DataLoader, once for the request. */
  once<T>(key: unknown, make: () => T): T {
    if (!this.memos.has(key)) this.memos.set(key, make());
    return this.memos.get(key) as T;
  }
}
