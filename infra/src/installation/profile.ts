import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { readJson, writeJson } from './private-file.ts';
import type { Settings } from './settings.ts';

/** What is decided once, when an installation first runs. */
export interface Profile {
  /** Begins the names of its databases, streams and queues, so that installations can share servers. */
  namespace: string;
  demo: boolean;
}

const fileOf = (home: string): string => join(home, 'installation.json');

export const readProfile = (home: string): Profile | undefined => readJson<Profile>(fileOf(home));
export const writeProfile = (home: string, profile: Profile): void => writeJson(fileOf(home), profile);

/** An installation that exists keeps its profile: invented students never join a real district. */
export function decideProfile(stored: Profile | undefined, settings: Settings, empty: boolean): Profile {
  const { UPHELD_NAMESPACE: namespace, UPHELD_MODE: mode } = settings;
  const profile = stored ?? {
    namespace: namespace ?? `upheld_${randomBytes(4).toString('hex')}`,
    demo: !empty && mode === 'local',
  };
  if (namespace && namespace !== profile.namespace) {
    throw new Error(
      `UPHELD_NAMESPACE is ${namespace}, but this installation keeps its data under ${profile.namespace}.`,
    );
  }
  return profile;
}
