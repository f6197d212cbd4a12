import { columns, counted, type Outcome } from '../cli/outcome.ts';
import { askEach } from './each-service.ts';
import { operator } from './operator.ts';

interface KeyUse {
  current: number;
  versions: { version: number; present: boolean; wraps: number; events: number }[];
}

export async function status(): Promise<Outcome> {
  const client = operator();
  const { answers, failures } = await askEach((service) => client.get<KeyUse>(`/operator/${service}/keys`));
  const rows = answers.flatMap(({ service, answer: { current, versions } }) =>
    versions.map(({ version, present, wraps, events }) => [
      service,
      `version ${version}`,
      present ? (version === current ? 'writes' : 'reads') : 'MISSING',
      `wraps ${counted(wraps, 'key')}`,
      `hashed ${counted(events, 'event')}`,
    ]),
  );
  return {
    json: { services: answers.map(({ service, answer }) => ({ service, ...answer })), failures },
    lines: [...columns(rows), ...failures],
    failed:
      failures.length > 0 || answers.some(({ answer }) => answer.versions.some(({ present }) => !present)),
  };
}

export async function rewrap(): Promise<Outcome> {
  const client = operator();
  const { answers, failures } = await askEach((service) =>
    client.post<{ rewrapped: number }>(`/operator/${service}/keys/rewrap`),
  );
  return {
    json: { services: answers.map(({ service, answer }) => ({ service, ...answer })), failures },
    lines: [
      ...answers.map(({ service, answer }) => `${service}: ${counted(answer.rewrapped, 'key')} rewrapped`),
      ...failures,
    ],
    failed: failures.length > 0,
  };
}
