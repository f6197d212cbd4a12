import { createHmac, hkdfSync } from 'node:crypto';
import { z } from 'zod';
import type { VersionedKey } from './cipher.ts';

/** The installation's keys by version. One writes, by default the highest; all of them read. None is in a database. */
export class MasterKeys {
  readonly current: number;
  /** Newest first. */
  readonly versions: readonly number[];
  private readonly derived = new Map<string, Buffer>();
  private readonly keys: ReadonlyMap<number, Buffer>;

  constructor(keys: ReadonlyMap<number, Buffer>, current: number = Math.max(...keys.keys())) {
    this.keys = keys;
    this.current = current;
    this.versions = [...keys.keys()].sort((a, b) => b - a);
  }

  /** Holds a new key back from writing, until every replica can read with it. */
  writingWith(version: number): MasterKeys {
    return new MasterKeys(this.keys, version);
  }

  has(version: number): boolean {
    return this.keys.has(version);
  }

  derive(purpose: string, version: number = this.current): VersionedKey {
    const name = `${purpose}/${version}`;
    let bytes = this.derived.get(name);
    if (!bytes) {
      const master = this.keys.get(version);
      if (!master) throw new Error(`UPHELD_MASTER_KEYS lacks version ${version}`);
      bytes = Buffer.from(hkdfSync('sha256', master, '', `upheld/${purpose}`, 32));
      this.derived.set(name, bytes);
    }
    return { version, bytes };
  }

  /** A keyed hash of the fields. Each is preceded by its length, so no two lists hash alike. */
  hash(purpose: string, fields: readonly (string | Uint8Array)[], version: number = this.current): Buffer {
    const hmac = createHmac('sha256', this.derive(purpose, version).bytes);
    for (const field of fields) hmac.update(`${Buffer.byteLength(field)}:`).update(field);
    return hmac.digest();
  }
}

export const masterKeys = z
  .string()
  .regex(
    /^\d{1,4}:[\w+/-]{43,}=*(,\d{1,4}:[\w+/-]{43,}=*)*$/,
    'must be like 1:KEY,2:KEY, each 32 bytes in base64',
  )
  .transform((text) => {
    const pairs = text.split(',').map((pair) => pair.split(':') as [string, string]);
    return new MasterKeys(
      new Map(pairs.map(([version, key]) => [Number(version), Buffer.from(key, 'base64')])),
    );
  });
