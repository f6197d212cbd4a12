import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { counted, type Outcome } from '../cli/outcome.ts';
import { deploymentSite, installationSite, isDeployment } from '../backup/site.ts';
import { type Summary, takeBackup } from '../backup/take.ts';
import { homeDirectory } from '../installation/home.ts';

export const describe = ({ rows, files, bytes, takenAt }: Summary): string =>
  `${counted(rows, 'row')} and ${counted(files, 'file')} (${(bytes / 2 ** 20).toFixed(1)} MB), as of ${takenAt}`;

/** It removes only folders that it would itself have named, and counts only finished backups. */
async function keepNewest(parent: string, count: number): Promise<void> {
  const dated = (await readdir(parent)).filter((name) => /^\d{4}-\d\d-\d\dT\d{6}Z$/.test(name)).sort();
  const oldestKept =
    dated.filter((name) => existsSync(join(parent, name, 'manifest.json'))).slice(-count)[0] ?? '';
  for (const name of dated.filter((each) => each < oldestKept))
    await rm(join(parent, name), { recursive: true });
}

export async function backup(
  given: string,
  options: { keep?: number; withoutKeys?: boolean },
): Promise<Outcome> {
  const { env } = process;
  const site = isDeployment(env) ? deploymentSite(env) : await installationSite(homeDirectory(), env);
  const directory = resolve(given, options.keep ? new Date().toISOString().replace(/:|\.\d+/g, '') : '');
  const entries = await mkdir(directory, { recursive: true, mode: 0o700 })
    .then(() => readdir(directory))
    .catch((cause: unknown) => {
      throw new Error(`${directory} cannot be used as a folder`, { cause });
    });
  if (entries.length > 0) throw new Error(`${directory} is not empty. Choose another folder, or add --keep.`);

  const summary = await takeBackup(site, directory, !options.withoutKeys).catch(async (error: unknown) => {
    // A night's failure must not fill the disk for the next.
    for (const name of await readdir(directory)) await rm(join(directory, name), { recursive: true });
    throw error;
  });
  if (options.keep) await keepNewest(resolve(given), options.keep);
  return {
    json: { directory, keys: !options.withoutKeys, ...summary },
    lines: [
      `Saved ${describe(summary)}, in ${directory}.`,
      options.withoutKeys
        ? 'It cannot be restored without UPHELD_MASTER_KEYS.'
        : 'keys.json in it opens every record. Guard it as you do the installation.',
    ],
  };
}
