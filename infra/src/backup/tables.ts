import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { MasterKeys } from '@upheld/platform/core';
import { decryptFrames, encryptFrames, type VersionedKey } from '@upheld/platform/storage';
import pg from 'pg';
import copy from 'pg-copy-streams';
import { type Manifest, Measure, type ServiceBackup, type Table, tableFileOf } from './manifest.ts';

/** One service's part of one backup. */
export interface Part extends Pick<Manifest, 'id' | 'keyVersion'> {
  directory: string;
  service: string;
  master: MasterKeys;
}

const TABLES = `
  SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
  FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname NOT LIKE '%\\_migrations'
  GROUP BY relname ORDER BY relname`;
const FOREIGN_KEYS = `
  SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
  FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace`;
// The text of a value must mean the same on the server that reads it.
const PLAIN_TEXT = "SET DateStyle = 'ISO'; SET IntervalStyle = 'postgres'; SET extra_float_digits = 3";

// Read models hold names and plans in the clear.
const keyOf = ({ master, id, service, keyVersion }: Part, table: string): VersionedKey =>
  master.derive(`backup/${id}/${service}/${table}`, keyVersion);

const sourceOf = ({ name, columns }: Pick<Table, 'name' | 'columns'>): string =>
  `${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join()})`;

/** `client` is in the transaction whose snapshot is saved. */
export async function saveTables(
  client: pg.Client,
  part: Part,
): Promise<Pick<ServiceBackup, 'tables' | 'sequences'>> {
  await client.query(PLAIN_TEXT);
  const tables: Table[] = [];
  for (const table of (await client.query<Pick<Table, 'name' | 'columns'>>(TABLES)).rows) {
    const path = tableFileOf(part.directory, part.service, table.name);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const [rows, measure] = [client.query(copy.to(`COPY ${sourceOf(table)} TO STDOUT`)), new Measure()];
    await pipeline(
      rows,
      createGzip({ level: 1 }),
      (chunks: AsyncIterable<Buffer>) => measure.pass(encryptFrames(keyOf(part, table.name), chunks)),
      createWriteStream(path, { mode: 0o600, flush: true }),
    );
    tables.push({ ...table, rows: rows.rowCount, ...measure.result() });
  }
  const { rows } = await client.query<{ name: string; value: string }>(
    "SELECT sequencename AS name, last_value::text AS value FROM pg_sequences WHERE schemaname = 'public' AND sequencename NOT LIKE '%\\_migrations\\_%' AND last_value IS NOT NULL",
  );
  return { tables, sequences: Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}

export async function loadTables(
  client: pg.Client,
  part: Part,
  { tables, sequences }: ServiceBackup,
): Promise<void> {
  await client.query(`BEGIN; ${PLAIN_TEXT}`);
  const { rows: links } = await client.query<{ owner: string; name: string; definition: string }>(
    FOREIGN_KEYS,
  );
  for (const { owner, name } of links) await client.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${name}`);

  for (const table of tables) {
    // A migration may have put rows of its own there.
    await client.query(`TRUNCATE ${pg.escapeIdentifier(table.name)}`);
    const rows = client.query(copy.from(`COPY ${sourceOf(table)} FROM STDIN`));
    await pipeline(
      createReadStream(tableFileOf(part.directory, part.service, table.name)),
      (chunks: AsyncIterable<Buffer>) => decryptFrames(keyOf(part, table.name), chunks),
      createGunzip(),
      rows,
    );
    if (rows.rowCount !== table.rows)
      throw new Error(`${table.name} has ${rows.rowCount} rows, and not ${table.rows}.`);
  }

  for (const { owner, name, definition } of links)
    await client.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`);
  for (const [name, value] of Object.entries(sequences))
    await client.query('SELECT setval(quote_ident($1), $2)', [name, value]);
  // The relay then makes its stream anew, and publishes all that the outbox still holds.
  await client.query("UPDATE relay_state SET generation = '', last_sequence = 0; COMMIT");
  await client.query('ANALYZE');
}
