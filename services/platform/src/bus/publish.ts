import { createInbox, headers, type NatsConnection, type PubAck } from 'nats';

const TIMEOUT_MS = 5000;

export interface Publication {
  id: string;
  subject: string;
  body: Uint8Array;
}

/**
 * Publishes to JetStream in order, and resolves once all are stored. The client's own `publish` makes a timer and two
 * stack traces for each message, which cost more than sending it.
 */
export async function publishAll(
  connection: NatsConnection,
  messages: readonly Publication[],
): Promise<PubAck[]> {
  const inbox = createInbox();
  const replies = connection.subscribe(inbox, { max: messages.length });
  const timer = setTimeout(() => replies.unsubscribe(), TIMEOUT_MS);
  const acks: PubAck[] = [];
  try {
    for (const { id, subject, body } of messages) {
      const named = headers();
      named.set('Nats-Msg-Id', id);
      connection.publish(subject, body, { reply: inbox, headers: named });
    }
    for await (const reply of replies) {
      if (reply.data.length === 0) throw new Error('NATS has no stream for an event');
      const ack = reply.json<PubAck & { error?: { description: string } }>();
      if (ack.error) throw new Error(`NATS refused an event: ${ack.error.description}`);
      acks.push(ack);
    }
  } finally {
    clearTimeout(timer);
    replies.unsubscribe();
  }
  if (acks.length < messages.length) throw new Error('NATS did not confirm every event in time');
  return acks;
}
