import { randomBytes } from 'node:crypto';
import { finished } from 'node:stream/promises';
import type { MasterKeys } from '@upheld/platform/core';
import { encrypt, type VersionedKey } from '@upheld/platform/storage';
import type pg from 'pg';
import copy from 'pg-copy-streams';
import { withConnections } from '../../backup/cut.ts';
import { query } from '../stored.ts';
import { readClasses, type TaughtClass } from './classes.ts';
import { LoggedDays, type Rows } from './logged-day.ts';
import { DAYS, TODAY } from './reference.ts';

const COLUMNS: Record<keyof Rows, string> = {
  slots:
    'class_id, date, student_id, school_id, due_at, item_set_id, plan_types, expected, version, result, first_entry_at',
  entries: 'class_id, date, student_id, version, author_id, recorded_at, absent, outcomes, words',
  events: 'id, stream, version, type, data, sealed, actor, at, tag, key_version, hash',
};

const INDEXES = `
  SELECT CASE WHEN conname IS NULL THEN 'DROP INDEX ' || indexrelid::regclass
    ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', $1, conname) END AS drop,
    CASE WHEN conname IS NULL THEN pg_get_indexdef(indexrelid)
    ELSE format('ALTER TABLE %s ADD CONSTRAINT %I %s', $1, conname, pg_get_constraintdef(pg_constraint.oid)) END AS make
  FROM pg_index LEFT JOIN pg_constraint ON conindid = indexrelid WHERE indrelid = $1::text::regclass`;

async function makeKeys(
  url: string,
  master: MasterKeys,
  classes: TaughtClass[],
): Promise<Map<string, VersionedKey>> {
  const ids = [...new Set(classes.flatMap(({ students }) => students.map(({ id }) => id)))];
  const keys = new Map(ids.map((id) => [id, { version: 1, bytes: randomBytes(32) }]));
  const wrapped = [...keys].map(([id, { bytes }]) => encrypt(master.derive('wrap'), bytes, id));
  await query(url, 'INSERT INTO subject_keys SELECT * FROM unnest($1::text[], $2::bytea[])', [ids, wrapped]);
  return keys;
}

/** Takes a table's indexes off for the load, and gives the statements that put them back. */
async function strip(client: pg.Client, table: string): Promise<string> {
  const { rows } = await client.query<{ drop: string; make: string }>(
    INDEXES.replaceAll('$1,', '$1::text,'),
    [table],
  );
  await client.query(["SET maintenance_work_mem = '512MB'", ...rows.map(({ drop }) => drop)].join(';'));
  return rows.map(({ make }) => make).join(';');
}

/** Writes 90 school days into logging's database, which must not be in use and must hold only the first day's slots. */
export async function writeHistory(url: string, master: MasterKeys): Promise<void> {
  const classes = await readClasses(url);
  const days = new LoggedDays(master, await makeKeys(url, master, classes));
  await query(url, 'TRUNCATE slots');

  await withConnections({ slots: url, entries: url, events: url }, async (clients) => {
    const tables = Object.entries(clients) as [keyof Rows, pg.Client][];
    const indexes = await Promise.all(tables.map(([table, client]) => strip(client, table)));
    let copying: Promise<unknown> = Promise.resolve();
    for (const day of DAYS.keys()) {
      const rows = days.rowsOf(day, classes);
      await copying;
      copying = Promise.all(
        tables.map(([table, client]) =>
          finished(
            client
              .query(copy.from(`COPY ${table} (${COLUMNS[table]}) FROM STDIN`))
              .end(rows[table].map((line) => `${line}\n`).join('')),
          ),
        ),
      );
    }
    await copying;
    await Promise.all(tables.map(([, client], index) => client.query(indexes[index] ?? '')));
  });

  await query(url, 'UPDATE schools SET slots_through = $1', [TODAY]);
  await query(url, 'INSERT INTO stale_days SELECT id, day FROM schools, unnest($1::date[]) day', [DAYS]);
  await query(url, 'VACUUM ANALYZE');
}
