import type { ConsumerInfo, JetStreamManager } from 'nats';
import { secondsSince, type GaugeSet, type Sample } from './gauges.ts';

type Name = 'upheld_consumer_lag_messages' | 'upheld_consumer_lag_seconds';

async function lagOf(manager: JetStreamManager, consumer: ConsumerInfo): Promise<Sample<Name>[]> {
  const { name, stream_name, config, num_pending, num_ack_pending, ack_floor } = consumer;
  const [owner = '', ...type] = name.split('_');
  const labels = { consumer: owner, event: type.join('.') };
  const messages = num_pending + num_ack_pending;

  // The server has `next_by_subj`, though the client's types leave it out.
  const next = { seq: ack_floor.stream_seq + 1, next_by_subj: config.filter_subject };
  const oldest = messages > 0 ? await manager.streams.getMessage(stream_name, next) : undefined;
  return [
    ['upheld_consumer_lag_messages', messages, labels],
    // The machine's time, as NATS's is.
    ['upheld_consumer_lag_seconds', oldest ? secondsSince(oldest.time, new Date()) : 0, labels],
  ];
}

/** The publisher measures its consumers, so that the lag of one that is down still shows. */
export function consumerLag(stream: string, connect: () => Promise<JetStreamManager>): GaugeSet<Name> {
  const labels = ['consumer', 'event'];
  return {
    gauges: {
      upheld_consumer_lag_messages: { help: "This service's events that a consumer has not handled", labels },
      upheld_consumer_lag_seconds: { help: 'How long ago the oldest of those was published', labels },
    },
    async read() {
      const manager = await connect();
      const durable: ConsumerInfo[] = [];
      // One that somebody made to look at the stream has a random name.
      for await (const consumer of manager.consumers.list(stream))
        if (consumer.config.durable_name) durable.push(consumer);
      return (await Promise.all(durable.map((consumer) => lagOf(manager, consumer)))).flat();
    },
  };
}
