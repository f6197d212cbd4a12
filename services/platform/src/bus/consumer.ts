import { AckPolicy, nanos, NatsError, type Consumer, type JsMsg } from 'nats';
import { toAppError } from '../errors.ts';
import type { Bus } from './bus.ts';
import type { Inbox } from './inbox.ts';
import { eventSubject, streamName } from './subjects.ts';

const BATCH = 200;
// A batch costs much the same whatever its size, so under load the messages are left to gather.
const [BUSY, GATHER_MS] = [5, 200];
const ACK_WAIT_MS = 10_000;
const WAIT_MS = 2000;
const MAX_FAILURES = 5;

export interface Subscription {
  /** The consumer's name in the inbox. */
  name: string;
  /** The service that consumes. */
  owner: string;
  /** The service that publishes. */
  source: string;
  type: string;
}

/** Pulls one type of event from one service's stream, in batches. */
export class DurableConsumer {
  private consumer?: Consumer;
  // Counted here, not by NATS, whose count would include the deliveries during an outage.
  private readonly failures = new Map<number, number>();

  constructor(
    private readonly subscription: Subscription,
    private readonly bus: Bus,
    private readonly inbox: Inbox,
  ) {}

  /** A step for a `Loop`. */
  async step(): Promise<number> {
    const consumer = this.consumer ?? (await this.attach());
    // After silence or a failure it attaches again, because the stream may have been made anew.
    this.consumer = undefined;
    if (!consumer) return 250;

    const first = await consumer.next({ expires: WAIT_MS });
    if (!first) return 0;
    const messages = [first];
    if (first.info.pending > 0) {
      const more = await consumer.fetch({
        max_messages: Math.min(first.info.pending, BATCH - 1),
        expires: 1000,
      });
      for await (const message of more) messages.push(message);
    }

    const held = new Set(messages);
    const heartbeat = setInterval(() => held.forEach((message) => message.working()), ACK_WAIT_MS / 3);
    try {
      await this.settle(messages, held);
    } finally {
      clearInterval(heartbeat);
      held.forEach((message) => message.nak(500));
    }
    this.consumer = consumer;
    return messages.length >= BUSY && messages.length < BATCH ? GATHER_MS : 0;
  }

  /** Acknowledges what it handles or parks, and takes that out of `held`. An outage is never held against a message. */
  private async settle(messages: JsMsg[], held: Set<JsMsg>): Promise<void> {
    const { name } = this.subscription;
    try {
      await this.inbox.handle(
        name,
        messages.map(({ data }) => data),
      );
    } catch (error) {
      if (toAppError(error).code === 'UNAVAILABLE') throw error;
      const [only] = messages;
      if (!only || messages.length > 1) {
        for (const message of messages) await this.settle([message], held);
        return;
      }
      const failures = (this.failures.get(only.seq) ?? 0) + 1;
      this.failures.set(only.seq, failures);
      if (failures < MAX_FAILURES) return;
      await this.inbox.park(name, only.data, error);
    }
    for (const message of messages) {
      message.ack();
      held.delete(message);
      this.failures.delete(message.seq);
    }
  }

  /** Undefined until the source has made its stream. */
  private async attach(): Promise<Consumer | undefined> {
    const { owner, source, type } = this.subscription;
    const stream = streamName(this.bus.namespace, source);
    const durable = `${owner}_${type.replaceAll('.', '_')}`;
    const manager = await (await this.bus.connection()).jetstreamManager({ checkAPI: false });
    try {
      await manager.consumers.add(stream, {
        durable_name: durable,
        filter_subject: eventSubject(this.bus.namespace, source, type),
        ack_policy: AckPolicy.Explicit,
        ack_wait: nanos(ACK_WAIT_MS),
        max_ack_pending: 10 * BATCH,
      });
      return await manager.jetstream().consumers.get(stream, durable);
    } catch (error) {
      if (error instanceof NatsError && error.api_error?.code === 404) return undefined;
      throw error;
    }
  }
}
