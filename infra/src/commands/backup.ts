import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { counted, type Outcome } from '../cli/outcome.ts';
import { deploymentSite, installationSite, isDeployment } from '../backup/site.ts';
import { type Summary, takeBackup } from '../backup/take.ts';
import { homeDirectory } from '../installation/home.ts';

export const describe = ({ rows, files, bytes, takenAt }: Summary): string =>
  `${counted(rows, 'row')} and ${counted(files, 'file')} (${(bytes / 2 ** 20).toFixed(1)} MB), as of ${takenAt}`;

export async function backup(
  given: string,
  options: { dated?: boolean; withoutKeys?: boolean },
): Promise<Outcome> {
  const { env } = process;
  const site = isDeployment(env) ? deploymentSite(env) : await installationSite(homeDirectory(), env);
  const directory = resolve(given, options.dated ? new Date().toISOString().replace(/:|\.\d+/g, '') : '');
  const entries = await mkdir(directory, { recursive: true, mode: 0o700 })
    .then(() => readdir(directory))
    .catch((cause: unknown) => {
      throw new Error(`${directory} cannot be used as a folder`, { cause });
    });
  if (entries.length > 0)
    throw new Error(`${directory} is not empty. Choose another folder, or add --dated.`);

  const summary = await takeBackup(site, directory, !options.withoutKeys).catch(async (error: unknown) => {
    // A night's failure must not fill the disk for the next.
    for (const name of await readdir(directory)) await rm(join(directory, name), { recursive: true });
    throw error;
  });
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
