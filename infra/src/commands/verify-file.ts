import type { FileVerdict, VerifyingKey } from '@upheld/platform/signatures';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Outcome } from '../cli/outcome.ts';
import { homeDirectory } from '../installation/home.ts';
import { masterListOf } from '../installation/keys.ts';
import { readJson } from '../installation/private-file.ts';
import { fromSource } from '../setup/from-source.ts';

type Signatures = typeof import('@upheld/platform/signatures');

interface Trusted {
  keys: VerifyingKey[];
  /** Where they are from, in words. */
  source: string;
}

const read = (path: string): Promise<Buffer> =>
  readFile(path).catch((cause: unknown) => {
    throw new Error(`${path} cannot be read`, { cause });
  });

async function keysIn(signatures: Signatures, path: string): Promise<Trusted> {
  const text = (await read(path)).toString();
  let keys: VerifyingKey[];
  try {
    keys = signatures.readPublicKeys(text);
  } catch (cause) {
    throw new Error(`${path} holds a damaged key`, { cause });
  }
  if (keys.length === 0)
    throw new Error(`${path} holds no Ed25519 public key. The district publishes its keys at /signing-keys.`);
  return { keys, source: path };
}

/** Reads the installation's folder, running or not, and makes nothing there. */
function installationKeys(signatures: Signatures): Trusted {
  const home = homeDirectory();
  const given = process.env.UPHELD_MASTER_KEYS;
  const stored = given ? undefined : readJson<{ master?: string }>(join(home, 'secrets.json'))?.master;
  if (!given && !stored) {
    throw new Error(
      `There is no installation's key in ${home}. Give the district's public key with --key FILE: it is published at /signing-keys.`,
    );
  }
  const master = signatures.masterKeys.safeParse(given || masterListOf(stored ?? ''));
  if (!master.success)
    throw new Error('UPHELD_MASTER_KEYS must be like 1:KEY,2:KEY, each 32 bytes in base64.');
  return {
    keys: signatures.signingKeys(master.data),
    source: given ? 'UPHELD_MASTER_KEYS' : `the installation in ${home}`,
  };
}

function problemOf({ result, keyId }: FileVerdict, source: string): string | null {
  return {
    intact: null,
    changed: 'The signature does not match: the file was changed after it was signed.',
    'unknown-key': `It names the key ${keyId}, which is not among those of ${source}: it was changed, or someone else signed it.`,
    unsigned:
      "It does not end with a signature: it was changed or cut short, or it is not an evidence packet's zip or PDF.",
  }[result];
}

export async function verifyFile(path: string, keyPath: string | undefined): Promise<Outcome> {
  const file = await read(path);
  const signatures = await fromSource(() => import('@upheld/platform/signatures'));
  const { keys, source } =
    keyPath === undefined ? installationKeys(signatures) : await keysIn(signatures, keyPath);
  const verdict = signatures.verifyFile(file, keys);
  const problem = problemOf(verdict, source);
  const sha256 = createHash('sha256').update(file).digest('hex');
  return {
    json: { ok: problem === null, file: path, ...verdict, sha256, problem },
    lines: [
      `${path}: ${problem === null ? 'intact' : 'FAILED'}`,
      `  ${problem ?? `Signed with the key ${verdict.keyId} of ${source}.`}`,
      `  SHA-256: ${sha256}`,
    ],
    failed: problem !== null,
  };
}
