import { existsSync } from 'node:fs';
import type { Outcome } from '../cli/outcome.ts';
import { homeDirectory } from '../installation/home.ts';
import { KEY_VARIABLES, type KeyName, rotated } from '../installation/keys.ts';
import { Secrets, secretsFileOf } from '../installation/secrets.ts';
import { readLiveState } from '../installation/state.ts';

export async function rotate(name: KeyName): Promise<Outcome> {
  const [home, variable] = [homeDirectory(), KEY_VARIABLES[name]];
  const secrets = existsSync(secretsFileOf(home)) ? new Secrets(home) : undefined;
  const stored = secrets?.find(name);
  if (!secrets || !stored || process.env[variable])
    throw new Error(
      `The ${name} key is not kept in ${home}. Change ${variable} itself, as docs/keys.md describes.`,
    );
  // A launcher holds the file's content in memory, and would write the old key back.
  if (readLiveState(home)) throw new Error('Upheld is running. Stop it first, with "npx upheld stop".');

  secrets.set(name, rotated(name, stored));
  return {
    json: { rotated: name, file: secretsFileOf(home) },
    lines: [
      `${secretsFileOf(home)} has a new ${name} key. Renew your copy of that file, and start Upheld.`,
      ...(name === 'master' ? ['Then run "npx upheld keys rewrap".'] : []),
    ],
  };
}
