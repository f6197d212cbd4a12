import { randomUUID } from 'node:crypto';
import type { MasterKeys } from '@upheld/platform/core';
import { appliedMigrations } from '@upheld/platform/migrate';
import { decrypt, keyVersionOf } from '@upheld/platform/storage';
import type pg from 'pg';
import { writeJson } from '../installation/private-file.ts';
import { IDENTITY } from '../launcher/services.ts';
import { withPostgres } from '../servers/postgres.ts';
import { step } from '../setup/progress.ts';
import { cutAcross, withConnections } from './cut.ts';
import { FileCopy, filesKnownTo } from './files.ts';
import { filesOf, keysFileOf, type Manifest, parseMasterKeys, writeManifest } from './manifest.ts';
import type { Site } from './site.ts';
import { saveTables } from './tables.ts';

export interface Summary {
  takenAt: string;
  rows: number;
  files: number;
  bytes: number;
}

export function summaryOf({ takenAt, services }: Manifest): Summary {
  const tables = Object.values(services).flatMap((service) => service.tables);
  const files = Object.values(services).flatMap((service) => Object.values(service.files));
  return {
    takenAt,
    rows: tables.reduce((sum, { rows }) => sum + rows, 0),
    files: files.length,
    bytes: [...tables, ...files].reduce((sum, { size }) => sum + size, 0),
  };
}

/** With the wrong master key, a backup would look whole and restore nothing readable. */
async function requireRightKeys(client: pg.Client, master: MasterKeys): Promise<void> {
  const { rows } = await client.query<{ subject: string; wrapped: Buffer }>(
    "SELECT DISTINCT ON (substr(wrapped, 1, 2)) subject, wrapped FROM subject_keys WHERE wrapped <> ''",
  );
  for (const { subject, wrapped } of rows) {
    const version = keyVersionOf(wrapped);
    try {
      decrypt(master.derive('wrap', version), wrapped, subject);
    } catch {
      throw new Error(`Version ${version} of the master key is missing, or is not this installation's.`);
    }
  }
}

export async function takeBackup(site: Site, directory: string, withKeys: boolean): Promise<Summary> {
  const master = parseMasterKeys(site.keys.master);
  const identity = { id: randomUUID(), keyVersion: master.current };

  const manifest = await withConnections(site.ownerUrls, async (readers): Promise<Manifest> => {
    const parts = Object.entries(readers).map(([service, reader]) => ({
      service,
      reader,
      copy: new FileCopy(site.storesOf(service), filesOf(directory, service)),
    }));
    for (const { reader } of parts) await requireRightKeys(reader, master);

    // The files come first, so that none which the snapshot names can be deleted during a long copy.
    await step('Copying the files', async () => {
      for (const { copy } of parts) await copy.catchUp();
      for (const { copy } of parts) {
        const present = await copy.catchUp();
        await copy.keepOnly((id) => present.has(id));
      }
    });
    const takenAt = await step('Taking a snapshot', () => cutAcross(site.ownerUrls, readers));
    for (const { copy } of parts) await copy.catchUp();

    const services: Manifest['services'] = {};
    for (const { service, reader, copy } of parts) {
      services[service] = await step(`Saving ${service}`, async () => ({
        migrations: await appliedMigrations(reader),
        ...(await saveTables(reader, { ...identity, directory, service, master })),
        files: await copy.keepOnly(await filesKnownTo(reader)),
      }));
      await reader.query('COMMIT');
    }
    const demo = site.demo && { ...site.demo };
    return { ...identity, takenAt: takenAt.toISOString(), timeZone: site.timeZone, demo, services };
  });

  if (withKeys) writeJson(keysFileOf(directory), site.keys);
  writeManifest(directory, manifest, master);
  const summary = summaryOf(manifest);
  await withPostgres(site.ownerUrls[IDENTITY] ?? '', (client) =>
    client.query('INSERT INTO backups VALUES ($1, $2, $3, $4)', [
      manifest.id,
      manifest.takenAt,
      new Date(),
      summary.bytes,
    ]),
  );
  return summary;
}
