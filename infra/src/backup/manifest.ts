import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { type MasterKeys, masterKeys } from '@upheld/platform/core';
import { z } from 'zod';
import { readJson, writeJson } from '../installation/private-file.ts';

const FORMAT = 1;

/** A name that is safe as the last part of a path. */
export const plainName = z.string().regex(/^\w[\w.-]+$/);

const stored = z.object({ size: z.number(), sha256: z.string() });
const table = stored.extend({ name: plainName, columns: z.array(z.string()), rows: z.number() });

const service = z.object({
  migrations: z.object({ platform: z.array(z.string()), service: z.array(z.string()) }),
  tables: z.array(table),
  sequences: z.record(z.string(), z.string()),
  files: z.record(plainName, stored),
});

const content = z.object({
  id: z.uuid(),
  takenAt: z.iso.datetime(),
  timeZone: z.string(),
  /** How far the demo's seeding came, if this is the demo. */
  demo: z.record(z.string(), z.unknown()).nullable(),
  /** The version of the master key under which the tables are encrypted. */
  keyVersion: z.number(),
  services: z.record(plainName, service),
});

const envelope = z.object({
  format: z.number(),
  /** A keyed hash of `content` under each version of the master key, all of which a restored system needs. */
  seals: z.record(z.string(), z.string()),
  content: z.unknown(),
});

export type Stored = z.infer<typeof stored>;
export type Table = z.infer<typeof table>;
export type ServiceBackup = z.infer<typeof service>;
export type Manifest = z.infer<typeof content>;

export const keysFileOf = (directory: string): string => join(directory, 'keys.json');
export const filesOf = (directory: string, name: string): string => join(directory, 'files', name);
export const tableFileOf = (directory: string, name: string, tableName: string): string =>
  join(directory, 'databases', name, tableName);

export function parseMasterKeys(text: string): MasterKeys {
  const parsed = masterKeys.safeParse(text);
  if (parsed.success) return parsed.data;
  throw new Error('UPHELD_MASTER_KEYS must be like 1:KEY,2:KEY, each 32 bytes in base64.');
}

const sealOf = (master: MasterKeys, version: number, body: unknown): string =>
  master.hash('backup-manifest', [JSON.stringify(body)], version).toString('hex');

/** Written last: a folder without it is no backup. */
export function writeManifest(directory: string, manifest: Manifest, master: MasterKeys): void {
  const seals = Object.fromEntries(
    master.versions.map((version) => [version, sealOf(master, version, manifest)]),
  );
  writeJson(join(directory, 'manifest.json'), { format: FORMAT, seals, content: manifest });
}

/** The keys are asked for only once the folder has proved to be a backup. */
export function readManifest(directory: string, keys: () => MasterKeys): Manifest {
  const found = envelope.safeParse(readJson(join(directory, 'manifest.json')));
  if (!found.success)
    throw new Error(`${directory} holds no finished backup: its manifest.json is missing or damaged.`);
  const { format, seals, content: body } = found.data;
  if (format > FORMAT)
    throw new Error('A later release of Upheld made this backup. Restore it with that release.');

  const master = keys();
  const manifest = content.safeParse(body).data;
  for (const version of new Set([
    ...Object.keys(seals).map(Number),
    manifest?.keyVersion ?? master.current,
  ])) {
    if (!master.has(version))
      throw new Error(`The backup needs version ${version} of the master key, which is missing.`);
    if (seals[version] !== sealOf(master, version, body))
      throw new Error(
        `Version ${version} of the master key is not this backup's, or manifest.json was changed.`,
      );
  }
  return manifest ?? content.parse(body);
}

/** Counts and hashes what passes through `pass`. */
export class Measure {
  readonly #hash = createHash('sha256');
  #size = 0;

  async *pass(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.#hash.update(chunk);
      this.#size += chunk.length;
      yield chunk as Buffer;
    }
  }

  result(): Stored {
    return { size: this.#size, sha256: this.#hash.digest('hex') };
  }
}

export async function isIntact(path: string, { sha256 }: Stored): Promise<boolean> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  } catch {
    return false;
  }
  return hash.digest('hex') === sha256;
}
