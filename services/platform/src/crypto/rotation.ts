import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.ts';
import { AppError } from '../errors.ts';
import { ServiceConfig } from '../service/config.ts';
import { decrypt, encrypt, keyVersionOf } from './cipher.ts';
import type { MasterKeys } from './master-keys.ts';

const BATCH = 1000;

export interface KeyUse {
  /** The version that writes. */
  current: number;
  versions: {
    version: number;
    /** Whether this process has the key. */
    present: boolean;
    /** The keys of students, users and files that it wraps. */
    wraps: number;
    /** The events whose hashes it made. */
    events: number;
  }[];
}

/** Moves the keys of students, users and files under the master key that writes. What they seal is not touched. */
@Injectable()
export class Rotation {
  private readonly master: MasterKeys;

  constructor(
    private readonly database: Database,
    { settings }: ServiceConfig,
  ) {
    this.master = settings.UPHELD_MASTER_KEYS;
  }

  async use(): Promise<KeyUse> {
    const counts = await this.database.query<{ version: number; wraps: number; events: number }>(
      `SELECT version, sum(wraps)::bigint AS wraps, sum(events)::bigint AS events FROM (
         SELECT 256 * get_byte(wrapped, 0) + get_byte(wrapped, 1) AS version, count(*) AS wraps, 0 AS events
           FROM subject_keys WHERE wrapped <> '' GROUP BY 1
         UNION ALL SELECT key_version, 0, count(*) FROM events GROUP BY 1
         UNION ALL SELECT unnest($1::integer[]), 0, 0
       ) AS parts GROUP BY version ORDER BY version`,
      [this.master.versions],
    );
    const versions = counts.map((row) => ({ ...row, present: this.master.has(row.version) }));
    return { current: this.master.current, versions };
  }

  /** Safe to interrupt and to repeat. */
  async rewrap(): Promise<{ rewrapped: number }> {
    let rewrapped = 0;
    for (let after = ''; ;) {
      const rows = await this.database.query<{ subject: string; wrapped: Buffer }>(
        `SELECT subject, wrapped FROM subject_keys WHERE subject > $1 AND wrapped <> '' ORDER BY subject LIMIT ${BATCH}`,
        [after],
      );
      const last = rows.at(-1);
      if (!last) return { rewrapped };
      after = last.subject;

      const old = rows.filter(({ wrapped }) => keyVersionOf(wrapped) !== this.master.current);
      // A key that was destroyed meanwhile no longer matches, and so does not come back.
      const changed = await this.database.query(
        `UPDATE subject_keys SET wrapped = made FROM unnest($1::text[], $2::bytea[], $3::bytea[]) AS given (name, was, made)
         WHERE subject = name AND wrapped = was RETURNING 1`,
        [
          old.map(({ subject }) => subject),
          old.map(({ wrapped }) => wrapped),
          old.map(({ subject, wrapped }) => this.wrapAnew(subject, wrapped)),
        ],
      );
      rewrapped += changed.length;
    }
  }

  private wrapAnew(subject: string, wrapped: Buffer): Buffer {
    const version = keyVersionOf(wrapped);
    if (!this.master.has(version))
      throw new AppError('CONFLICT', `UPHELD_MASTER_KEYS lacks version ${version}, which is still in use.`);
    const key = decrypt(this.master.derive('wrap', version), wrapped, subject);
    return encrypt(this.master.derive('wrap'), key, subject);
  }
}
