import type { DescMessage, DescMethod, Message } from '@bufbuild/protobuf';
import { EventPattern, MessagePattern } from '@nestjs/microservices';
import type { Sql } from '../database/sql.ts';
import type { StoredEvent } from '../events/event.ts';
import type { Traceparent } from '../tracing/traceparent.ts';
import type { ServiceName } from './subjects.ts';

export type Delivered<Data extends Message> = Omit<StoredEvent<Data>, 'sealed'> & {
  /** Give it to `jobs.add`, to keep a job in this event's trace when the batch holds several. */
  trace?: Traceparent | undefined;
};

/** Events not handled before, in no sure order, and the transaction that records them as handled. */
export interface Batch<Data extends Message = Message> {
  events: Delivered<Data>[];
  tx: Sql;
  /** Runs `work` once `tx` has committed. It must not throw. */
  afterCommit(work: () => void): void;
}

export interface EventSource {
  services: readonly ServiceName[];
  schema: DescMessage;
}

/** Makes a controller's method a durable consumer. It takes a `Batch`. */
export const OnEvents = (services: readonly ServiceName[], schema: DescMessage): MethodDecorator =>
  EventPattern(schema.typeName, { services, schema } satisfies EventSource) as MethodDecorator;

/**
 * Makes a controller's method answer other services. It takes the request, and returns the response's fields.
 * `addressed` is for a method that several services answer.
 */
export const OnRequest = (method: DescMethod, { addressed = false } = {}): MethodDecorator =>
  MessagePattern(`${method.parent.typeName}.${method.name}`, { method, addressed }) as MethodDecorator;
