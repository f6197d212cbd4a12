import pg from 'pg';
import type { Database } from '../installation/state.ts';
import type { Save } from './seed.ts';

export async function query<Row extends pg.QueryResultRow>(
  url: string,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(text, values).finally(() => client.end())).rows;
}

export async function count({ ownerUrl }: Database, rows: string, values: unknown[] = []): Promise<number> {
  const [row] = await query<{ count: string }>(ownerUrl, `SELECT count(*) FROM ${rows}`, values);
  return Number(row?.count);
}

/** Asked as the role that both servers use, since a role can have settings of its own. */
export async function checkDurable({ url }: Database): Promise<void> {
  for (const name of ['fsync', 'synchronous_commit']) {
    const [row] = await query<{ value: string }>(url, 'SELECT current_setting($1) AS value', [name]);
    if (row?.value !== 'on')
      throw new Error(`PostgreSQL has ${name} off, so the figures would mean nothing.`);
  }
}

/** Each of these saves has one event, one outbox row, and an entry for every slot of its meeting. */
export async function checkStored(
  logging: Database,
  saves: readonly Pick<Save, 'requestId' | 'slots'>[],
): Promise<void> {
  const events = "(SELECT id, split_part(stream, '/', 2) AS meeting FROM events WHERE tag = ANY($1)) saved";
  const ofTheirMeetings = `${events} ON (class_id, date) = (split_part(meeting, '_', 1)::uuid, split_part(meeting, '_', 2)::date)`;
  const slots = saves.reduce((sum, save) => sum + save.slots, 0);
  const wanted: [what: string, rows: string, expected: number][] = [
    ['events', events, saves.length],
    ['outbox rows', `outbox JOIN ${events} USING (id)`, saves.length],
    ['entries', `entries JOIN ${ofTheirMeetings}`, slots],
    ['logged slots', `slots JOIN ${ofTheirMeetings} WHERE version = 1 AND result = 'COMPLIANT'`, slots],
  ];
  for (const [what, rows, expected] of wanted) {
    const found = await count(logging, rows, [saves.map(({ requestId }) => requestId)]);
    if (found !== expected) {
      throw new Error(`${saves.length} saves were acknowledged, but they left ${found} ${what}.`);
    }
  }
}
