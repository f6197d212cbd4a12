import { join } from 'node:path';
import { FolderStore, s3PrefixOf, s3SettingsOf, S3Store, type Store } from '@upheld/platform/storage';
import { readProgress } from '../demo/progress.ts';
import { passwordVariableOf, readDatabaseSettings } from '../installation/database-settings.ts';
import { awaitInstallation } from '../installation/installation.ts';
import { masterListOf } from '../installation/keys.ts';
import { readProfile } from '../installation/profile.ts';
import { Secrets } from '../installation/secrets.ts';
import { readSettings, s3Of, type S3Variables } from '../installation/settings.ts';
import { databaseAddresses } from '../launcher/databases.ts';
import { IDENTITY, SERVICES } from '../launcher/services.ts';

/** As they are named in `secrets.json`. */
export interface KeptKeys {
  master: string;
  principal?: string | undefined;
  operator?: string | undefined;
  demoPassword?: string | undefined;
}

/** Where an installation keeps what a backup holds. */
export interface Site {
  /** By service. */
  ownerUrls: Record<string, string>;
  storesOf(service: string): Store[];
  keys: KeptKeys;
  timeZone: string;
  demo: object | null;
}

/** Compose and Kubernetes have no installation's folder, and give the settings of `upheld migrate`. */
export const isDeployment = (env: NodeJS.ProcessEnv): boolean => Boolean(env[passwordVariableOf(IDENTITY)]);

/** The last is where new files go. The folder still holds those from before a move to S3. */
export function storesIn(
  folder: string | undefined,
  variables: S3Variables,
  namespace: string,
): Site['storesOf'] {
  const s3 = s3SettingsOf(variables);
  return (service) => [
    ...(folder ? [new FolderStore(join(folder, service))] : []),
    ...(s3 ? [new S3Store(s3, s3PrefixOf(namespace, service))] : []),
  ];
}

export function deploymentSite(env: NodeJS.ProcessEnv): Site {
  const { adminUrl, namespace } = readDatabaseSettings(env);
  const settings = readSettings(env);
  if (!settings.UPHELD_MASTER_KEYS) throw new Error('UPHELD_MASTER_KEYS is not set.');
  if (!settings.S3_ENDPOINT) throw new Error('S3_ENDPOINT is not set, so the files cannot be reached.');
  return {
    ownerUrls: Object.fromEntries(
      SERVICES.map((name) => [name, databaseAddresses(adminUrl, `${namespace}_${name}`, '').ownerUrl]),
    ),
    storesOf: storesIn(undefined, s3Of(settings), namespace),
    keys: {
      master: settings.UPHELD_MASTER_KEYS,
      principal: settings.UPHELD_PRINCIPAL_KEY,
      operator: settings.UPHELD_OPERATOR_KEY,
    },
    timeZone: settings.UPHELD_TIME_ZONE,
    demo: null,
  };
}

export async function installationSite(home: string, env: NodeJS.ProcessEnv): Promise<Site> {
  const { databases, s3 = {}, operatorKey, timeZone } = await awaitInstallation(home);
  const [profile, secrets] = [readProfile(home), new Secrets(home)];
  const absent = SERVICES.filter((name) => !databases[name]);
  if (!profile || absent.length > 0)
    throw new Error(`Upheld runs without ${absent.join(', ')}, so a backup would not be whole.`);
  const master = env.UPHELD_MASTER_KEYS || secrets.find('master');
  if (!master) throw new Error('Set UPHELD_MASTER_KEYS as it was set for the start.');

  return {
    ownerUrls: Object.fromEntries(Object.entries(databases).map(([name, { ownerUrl }]) => [name, ownerUrl])),
    storesOf: storesIn(join(home, 'blobs'), s3, profile.namespace),
    keys: {
      master: masterListOf(master),
      principal: env.UPHELD_PRINCIPAL_KEY || secrets.find('principal'),
      operator: operatorKey,
      demoPassword: secrets.find('demoPassword'),
    },
    timeZone,
    demo: readProgress(home) ?? null,
  };
}
