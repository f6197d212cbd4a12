import type { MasterKeys } from '@upheld/platform/core';
import { knownMigrations, migrateAsFarAs } from '@upheld/platform/migrate';
import type { DatabasePlan } from '../installation/database-settings.ts';
import { readJson } from '../installation/private-file.ts';
import { migrateDatabases, migrationsOf, restoring } from '../launcher/databases.ts';
import { SERVICES } from '../launcher/services.ts';
import { step } from '../setup/progress.ts';
import { withConnections } from './cut.ts';
import { damagedFiles, putFiles } from './files.ts';
import {
  filesOf,
  isIntact,
  keysFileOf,
  type Manifest,
  parseMasterKeys,
  readManifest,
  tableFileOf,
} from './manifest.ts';
import type { KeptKeys, Site } from './site.ts';
import { loadTables } from './tables.ts';

export interface Backup {
  directory: string;
  manifest: Manifest;
  master: MasterKeys;
  /** Absent from one that was taken without them. */
  keys: KeptKeys | undefined;
}

async function requireKnownMigrations({ services }: Manifest): Promise<void> {
  for (const [service, { migrations }] of Object.entries(services)) {
    const known = SERVICES.includes(service) ? await knownMigrations(migrationsOf(service)) : undefined;
    for (const part of ['platform', 'service'] as const) {
      const unknown = migrations[part].find((name, index) => known?.[part][index] !== name);
      if (unknown)
        throw new Error(
          `A later release of Upheld made this backup: ${service} has the migration ${unknown}.`,
        );
    }
  }
}

/** Reads every byte of a backup, and changes nothing. */
export async function openBackup(directory: string, givenMasterKeys: string | undefined): Promise<Backup> {
  const keys = readJson<KeptKeys>(keysFileOf(directory));
  const readMaster = (): MasterKeys => {
    const text = givenMasterKeys ?? keys?.master;
    if (!text) throw new Error('This backup was taken without its keys. Set UPHELD_MASTER_KEYS.');
    return parseMasterKeys(text);
  };
  const manifest = readManifest(directory, readMaster);
  await requireKnownMigrations(manifest);

  const damaged: string[] = [];
  await step('Checking the backup', async () => {
    for (const [service, { tables, files }] of Object.entries(manifest.services)) {
      for (const table of tables) {
        const path = tableFileOf(directory, service, table.name);
        if (!(await isIntact(path, table))) damaged.push(path);
      }
      damaged.push(...(await damagedFiles(filesOf(directory, service), files)).slice(0, 5));
    }
  });
  if (damaged.length > 0)
    throw new Error(`The backup is damaged. Missing or changed: ${damaged.slice(0, 5).join(', ')}`);
  return { directory, manifest, master: readMaster(), keys };
}

export async function putBack(backup: Backup, plan: DatabasePlan, storesOf: Site['storesOf']): Promise<void> {
  const { directory, manifest, master } = backup;
  const services = Object.keys(manifest.services);
  for (const service of services) {
    // Seals that are there already would not match the restored log.
    const foreign = [...((await storesOf(service).at(-1)?.inventory()) ?? [])].find(
      ([id]) => !manifest.services[service]?.files[id],
    );
    if (foreign)
      throw new Error(
        `The file store already holds other files of ${service}. Choose another S3_BUCKET or UPHELD_NAMESPACE.`,
      );
  }

  await restoring(plan, services, (ownerUrls) =>
    withConnections(ownerUrls, async (clients) => {
      for (const [service, saved] of Object.entries(manifest.services)) {
        const [client, store] = [clients[service], storesOf(service).at(-1)];
        if (!client || !store) throw new Error(`There is no place for ${service}.`);
        await step(`Restoring ${service}`, async () => {
          await migrateAsFarAs(client, migrationsOf(service), saved.migrations);
          await loadTables(client, { ...manifest, directory, service, master }, saved);
          await putFiles(filesOf(directory, service), saved.files, store);
        });
      }
    }),
  );
  await step('Migrating the databases', () => migrateDatabases(plan, SERVICES));
}
