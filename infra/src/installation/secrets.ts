import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, writeJson } from './private-file.ts';

/** 32 random bytes in base64. */
export const newKey = (): string => randomBytes(32).toString('base64');

/** Hex, which needs no escaping in an address or a configuration file. */
export const newPassword = (): string => randomBytes(24).toString('hex');

export const secretsFileOf = (home: string): string => join(home, 'secrets.json');

/** An installation's keys and passwords. Each is generated when it is first asked for. */
export class Secrets {
  readonly #file: string;
  readonly #values: Record<string, string>;

  constructor(home: string) {
    this.#file = secretsFileOf(home);
    const stored = readJson<Record<string, string>>(this.#file);
    if (!stored && ['postgres', 'blobs'].some((data) => existsSync(join(home, data)))) {
      throw new Error(
        `${this.#file} is missing, and the data beside it cannot be read without its keys. ` +
          'Put the file back, or choose another UPHELD_HOME.',
      );
    }
    this.#values = stored ?? {};
    if (!stored) writeJson(this.#file, this.#values);
  }

  key(name: string): string {
    return this.remember(name, newKey);
  }

  password(name: string): string {
    return this.remember(name, newPassword);
  }

  find(name: string): string | undefined {
    return this.#values[name];
  }

  remember(name: string, generate: () => string): string {
    return this.#values[name] ?? this.set(name, generate());
  }

  set(name: string, value: string): string {
    this.#values[name] = value;
    writeJson(this.#file, this.#values);
    return value;
  }
}
