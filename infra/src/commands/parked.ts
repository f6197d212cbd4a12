import { columns, counted, type Outcome } from '../cli/outcome.ts';
import { reasonOf } from '../setup/failure.ts';
import { askEach } from './each-service.ts';
import { operator } from './operator.ts';

interface Parked {
  service: string;
  id: string;
  consumer: string;
  error: string;
  parkedAt: string;
}

async function findParked(only: string | undefined): Promise<{ messages: Parked[]; failures: string[] }> {
  const client = operator();
  const { answers, failures } = await askEach(
    (service) => client.get<Omit<Parked, 'service'>[]>(`/operator/${service}/parked`),
    only ? [only] : undefined,
  );
  const messages = answers.flatMap(({ service, answer }) => answer.map((each) => ({ service, ...each })));
  return { messages, failures };
}

export async function list({ service }: { service?: string }): Promise<Outcome> {
  const { messages, failures } = await findParked(service);
  const rows = messages.map((each) => [each.id, each.service, each.consumer, each.parkedAt, each.error]);
  return {
    json: { messages, failures },
    lines: [
      ...columns(rows),
      `${counted(messages.length, 'message is', 'messages are')} parked.`,
      ...failures,
    ],
    failed: failures.length > 0,
  };
}

export async function replay(
  ids: string[],
  { all, service }: { all?: boolean; service?: string },
): Promise<Outcome> {
  if (Boolean(all) === ids.length > 0) throw new Error('Give either the ids of messages, or --all.');
  const { messages, failures } = await findParked(service);
  for (const id of ids.filter((each) => !messages.some((message) => message.id === each)))
    failures.push(`${id}: No parked message has this id.`);

  const client = operator();
  const replayed: string[] = [];
  for (const message of messages.filter(({ id }) => all || ids.includes(id))) {
    await client.post(`/operator/${message.service}/parked/${message.id}/replay`).then(
      () => replayed.push(message.id),
      (error: unknown) => failures.push(`${message.id} failed again, and stays parked: ${reasonOf(error)}`),
    );
  }
  return {
    json: { replayed, failures },
    lines: [`Replayed ${counted(replayed.length, 'message')}.`, ...failures],
    failed: failures.length > 0,
  };
}
