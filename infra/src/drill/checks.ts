import { isDeepStrictEqual } from 'node:util';
import type { SystemStatus } from '@upheld/platform/core';
import { ledgerDigest } from '../bench/load/costs.ts';
import { query } from '../bench/stored.ts';
import { runUpheld } from '../client/command.ts';
import type { GatewayClient } from '../client/gateway-client.ts';
import { mailsTo } from '../client/mail.ts';
import { backlogOf, until } from '../client/quiet.ts';
import type { Installation } from '../installation/installation.ts';
import { SERVICES } from '../launcher/services.ts';
import { reasonOf } from '../setup/failure.ts';
import { MANAGER, OPEN_FROM, type School, WEEK } from './school.ts';
import { type Acknowledged, AUDIO, type Entry } from './workload.ts';

const HISTORY =
  'query ($id: ID!) { meeting(id: $id) { slots { student { id } history { note absent items { outcome } } } } }';
const TOTALS =
  'query ($filter: ComplianceFilter!) { totals: compliance(filter: $filter) { compliantLogs nonCompliantLogs excusedLogs missingLogs openLogs } }';
const COUNTER = {
  PROVIDED: 'compliantLogs',
  NOT_PROVIDED: 'nonCompliantLogs',
  ABSENT: 'excusedLogs',
} as const;

interface Stored {
  slots: {
    student: { id: string };
    history: { note: string; absent: boolean; items: { outcome: string }[] }[];
  }[];
}

const bytesOf = async (client: GatewayClient, path: string): Promise<Buffer> =>
  Buffer.from(await (await client.fetch(path)).arrayBuffer());

/** Holds the product against the drill's own list. Each check gives what is wrong. */
export class Checks {
  readonly #installation: Installation;
  readonly #school: School;
  readonly #acknowledged: Acknowledged;

  constructor(installation: Installation, school: School, acknowledged: Acknowledged) {
    [this.#installation, this.#school, this.#acknowledged] = [installation, school, acknowledged];
  }

  async all(): Promise<string[]> {
    const problems: string[] = await until(300_000, () => this.#unfinished()).then(
      () => [],
      (error: unknown) => [reasonOf(error)],
    );
    const read = async (): Promise<string[]> => [
      ...(await this.#ledger()),
      ...(await this.#files()),
      ...(await this.#notifications()),
      ...(await this.#command('verify')),
    ];
    problems.push(...(await read()));
    if (problems.length > 0) return problems;

    const digest = (): Promise<string> => ledgerDigest(this.#urlOf('logging'));
    const before = await digest();
    for (const service of SERVICES) problems.push(...(await this.#command('rebuild', service)));
    if ((await digest()) !== before) problems.push('The rebuild changed a slot or an entry.');
    return [...problems, ...(await read()).map((problem) => `After a rebuild: ${problem}`)];
  }

  #urlOf(service: string): string {
    return this.#installation.databases[service]?.ownerUrl ?? '';
  }

  async #command(...args: string[]): Promise<string[]> {
    const { code, stdout, stderr } = await runUpheld(this.#installation.home, args);
    return code === 0 ? [] : [`upheld ${args.join(' ')} failed: ${stdout}${stderr}`];
  }

  async #unfinished(): Promise<string | false> {
    const messages = await backlogOf(this.#installation);
    if (messages > 0) return `${messages} messages still wait.`;
    const { services } = await this.#school.admin.get<SystemStatus>('/health/status');
    const busy = services.flatMap(({ name, queues, backlog }) => [
      ...(backlog?.parked === 0 ? [] : [`${name}'s parked messages`]),
      ...queues
        .filter(({ figures }) => !figures || figures.waiting + figures.active + figures.failed > 0)
        .map((queue) => `${name}'s ${queue.name} jobs`),
    ]);
    const mail = await query(this.#urlOf('notification'), "SELECT FROM deliveries WHERE status = 'PENDING'");
    if (mail.length > 0) busy.push(`${mail.length} e-mails`);
    return busy.length > 0 && `Unfinished or failed: ${busy.join(', ')}.`;
  }

  async #ledger(): Promise<string[]> {
    const problems: string[] = [];
    const counted = { compliantLogs: 0, nonCompliantLogs: 0, excusedLogs: 0, missingLogs: 0, openLogs: 0 };
    for (const { client, meetings } of this.#school.teachers) {
      for (const { id, date, slots } of meetings) {
        const { meeting } = await client.graphql<{ meeting: Stored }>(HISTORY, { id });
        for (const { student } of slots) {
          const wanted = this.#acknowledged.entries.get(`${id} ${student.id}`) ?? [];
          const history = meeting.slots.find((slot) => slot.student.id === student.id)?.history;
          const found = history?.map(
            ({ note, absent, items }) => ({ note, outcome: absent ? 'ABSENT' : items[0]?.outcome }) as Entry,
          );
          if (!isDeepStrictEqual(found, wanted))
            problems.push(
              `${id} has ${found?.length} entries of ${student.id}, which are not the ${wanted.length} acknowledged.`,
            );
          const last = wanted.at(-1);
          counted[last ? COUNTER[last.outcome] : date < OPEN_FROM ? 'missingLogs' : 'openLogs'] += 1;
        }
      }
    }
    const { totals } = await this.#school.admin.graphql<{ totals: object }>(TOTALS, { filter: WEEK });
    if (!isDeepStrictEqual({ ...totals }, counted))
      problems.push(`The totals are ${JSON.stringify(totals)}, and not ${JSON.stringify(counted)}.`);
    return problems;
  }

  async #files(): Promise<string[]> {
    const { admin } = this.#school;
    const problems: string[] = [];
    // Only a document that was scanned and found clean is served.
    for (const { id, content } of this.#acknowledged.documents)
      if ((await bytesOf(admin, `/files/documents/${id}`)).toString() !== content)
        problems.push(`The document ${id} does not open.`);
    const doubled = await query(
      this.#urlOf('documents'),
      'SELECT FROM documents GROUP BY search_text HAVING count(*) > 1',
    );
    if (doubled.length > 0) problems.push(`${doubled.length} documents are stored twice.`);

    const { length } = await query(this.#urlOf('transcription'), 'SELECT FROM recordings');
    if (length !== this.#acknowledged.recordings.length)
      problems.push(`${length} recordings are stored, and not the number acknowledged.`);
    for (const { id, teacher } of this.#acknowledged.recordings) {
      const { recording } = await teacher.graphql<{
        recording: { status: string; transcript: string | null };
      }>('query ($id: ID!) { recording(id: $id) { status transcript } }', { id });
      if (recording.status !== 'READY' || !recording.transcript)
        problems.push(`The recording ${id} is ${recording.status}.`);
      if (!(await bytesOf(teacher, `/files/recordings/${id}`)).equals(AUDIO))
        problems.push(`The recording ${id} does not play.`);
    }
    return problems;
  }

  /** The case manager is told once of each first entry, and of each entry that has an item not provided. */
  async #notifications(): Promise<string[]> {
    const wanted = [...this.#acknowledged.entries].flatMap(([key, entries]) => {
      const [classId, date, studentId] = key.split(/[_ ]/);
      return entries.flatMap(({ outcome }, index) =>
        index === 0 || outcome === 'NOT_PROVIDED'
          ? [`entry/${date}/${classId}/${studentId}/${index + 1}`]
          : [],
      );
    });
    const url = this.#urlOf('notification');
    const told = (await query<{ key: string }>(url, "SELECT key FROM findings WHERE key LIKE 'entry/%'")).map(
      ({ key }) => key,
    );
    const problems = isDeepStrictEqual(told.sort(), wanted.sort())
      ? []
      : [
          `The case manager was told of ${told.length} entries, and not of the ${wanted.length} acknowledged.`,
        ];

    const urgent = await query<{ sent: boolean }>(
      url,
      `SELECT EXISTS (SELECT FROM deliveries WHERE notification_id = notifications.id AND status = 'SENT') AS sent
       FROM notifications WHERE kind = 'NOT_PROVIDED'`,
    );
    // A sender that is killed between sending and recording sends again, under the same message id.
    const mails = await mailsTo(this.#installation, MANAGER, 5000);
    const received = new Set(mails.map(({ messageId }) => messageId));
    if (urgent.some(({ sent }) => !sent) || received.size < urgent.length)
      problems.push(`${urgent.length} urgent notifications led to ${received.size} e-mails.`);
    return problems;
  }
}
