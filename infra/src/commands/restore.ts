import { join, resolve } from 'node:path';
import { type Backup, openBackup, putBack } from '../backup/put-back.ts';
import { deploymentSite, isDeployment, storesIn } from '../backup/site.ts';
import { summaryOf } from '../backup/take.ts';
import type { Outcome } from '../cli/outcome.ts';
import { type Progress, writeProgress } from '../demo/progress.ts';
import { readDatabaseSettings } from '../installation/database-settings.ts';
import { homeDirectory } from '../installation/home.ts';
import { decideProfile, readProfile, writeProfile } from '../installation/profile.ts';
import { Secrets } from '../installation/secrets.ts';
import { readSettings, s3Of, type Settings } from '../installation/settings.ts';
import { planOf } from '../launcher/databases.ts';
import { Launcher } from '../launcher/launcher.ts';
import { SERVICES } from '../launcher/services.ts';
import { describe } from './backup.ts';

async function intoFolder(backup: Backup, settings: Settings): Promise<string> {
  const home = homeDirectory();
  if (readProfile(home))
    throw new Error(`${home} already holds an installation. Set UPHELD_HOME to a new folder.`);
  const launcher = await Launcher.claim(home, settings);
  try {
    const secrets = new Secrets(home);
    const kept = { ...backup.keys, ...(settings.UPHELD_MASTER_KEYS && { master: undefined }) };
    for (const [name, value] of Object.entries(kept)) if (value) secrets.set(name, value);
    const { DATABASE_URL = '' } = await launcher.startServers(secrets);

    const { demo, timeZone } = backup.manifest;
    const { namespace } = decideProfile(undefined, settings, true);
    writeProfile(home, { namespace, demo: demo !== null });
    if (demo) writeProgress(home, demo as unknown as Progress);
    const stores = storesIn(join(home, 'blobs'), s3Of(settings), namespace);
    await putBack(backup, planOf(DATABASE_URL, SERVICES, namespace, secrets), stores);
    return `Start it with UPHELD_HOME=${home} and UPHELD_TIME_ZONE=${timeZone}.`;
  } finally {
    await launcher.stop();
  }
}

async function intoDeployment(backup: Backup): Promise<string> {
  await putBack(backup, readDatabaseSettings(process.env), deploymentSite(process.env).storesOf);
  return 'Start the services, with NATS and Redis empty.';
}

export async function restore(directory: string, { check }: { check?: boolean }): Promise<Outcome> {
  const settings = readSettings(process.env);
  const backup = await openBackup(resolve(directory), settings.UPHELD_MASTER_KEYS);
  const summary = summaryOf(backup.manifest);
  if (check)
    return { json: { restored: false, ...summary }, lines: [`The backup is whole: ${describe(summary)}.`] };

  const next = await (isDeployment(process.env) ? intoDeployment(backup) : intoFolder(backup, settings));
  return { json: { restored: true, ...summary }, lines: [`Restored ${describe(summary)}.`, next] };
}
