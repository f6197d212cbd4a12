import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { createPool } from '../database/pool.ts';
import { AppError } from '../errors.ts';
import { ServiceConfig } from '../service/config.ts';
import { decrypt, encrypt, keyVersionOf, type VersionedKey } from './cipher.ts';
import type { MasterKeys } from './master-keys.ts';

// A process trusts the keys in its memory for this long without asking, and `destroy` waits as long.
const LEASE_MS = 250;
const DESTROYED = "SELECT count(*) FROM subject_keys WHERE wrapped = '' AND subject NOT LIKE 'blob/%'";

// Files come and go too often for each to empty every cache.
const isCached = (subject: string): boolean => !subject.startsWith('blob/');

export type SubjectKeys = ReadonlyMap<string, VersionedKey>;

/** A key for each student, user or file, wrapped by the master key. Destroying one makes what it sealed unreadable. */
@Injectable()
export class Keyring implements OnApplicationShutdown {
  // Its own connections: a key must be committed before it is used, whatever becomes of the caller's transaction.
  private readonly pool: pg.Pool;
  private readonly master: MasterKeys;
  private readonly cache = new LRUCache<string, VersionedKey>({ max: 50_000, ttl: 300_000 });
  private lease?: { from: number; renewed: Promise<void> };
  private destroyed = -1;

  constructor({ settings }: ServiceConfig) {
    this.pool = createPool(settings.DATABASE_URL, 2);
    this.master = settings.UPHELD_MASTER_KEYS;
  }

  /** The keys that exist. */
  async find(subjects: Iterable<string>): Promise<SubjectKeys> {
    const wanted = [...subjects];
    if (wanted.some(isCached)) await this.forgetDestroyed();
    const { destroyed } = this;
    const found = new Map<string, VersionedKey>();
    const unknown = new Set<string>();
    for (const subject of wanted) {
      const key = this.cache.get(subject);
      if (key) found.set(subject, key);
      else unknown.add(subject);
    }
    if (unknown.size === 0) return found;

    const { rows } = await this.pool.query<{ subject: string; wrapped: Buffer }>(
      "SELECT subject, wrapped FROM subject_keys WHERE subject = ANY($1) AND wrapped <> ''",
      [[...unknown]],
    );
    for (const { subject, wrapped } of rows) {
      const key = {
        version: 1,
        bytes: decrypt(this.master.derive('wrap', keyVersionOf(wrapped)), wrapped, subject),
      };
      if (isCached(subject) && destroyed === this.destroyed) this.cache.set(subject, key);
      found.set(subject, key);
    }
    return found;
  }

  /** The keys, made where they are missing. */
  async ensure(subjects: readonly string[]): Promise<SubjectKeys> {
    const found = await this.find(subjects);
    const missing = [...new Set(subjects.filter((subject) => !found.has(subject)))].sort();
    if (missing.length === 0) return found;

    await this.pool.query(
      'INSERT INTO subject_keys SELECT * FROM unnest($1::text[], $2::bytea[]) ON CONFLICT DO NOTHING',
      [missing, missing.map((subject) => encrypt(this.master.derive('wrap'), randomBytes(32), subject))],
    );
    const made = await this.find(missing);
    if (made.size < missing.length)
      throw new AppError('CONFLICT', 'This record was erased, and cannot be added to.');
    return new Map([...found, ...made]);
  }

  /**
   * Once it resolves, no replica has the key. An empty row is left, even where there was no key, so that none is ever
   * made for the subject again.
   */
  async destroy(subject: string): Promise<void> {
    await this.pool.query(
      "INSERT INTO subject_keys VALUES ($1, '') ON CONFLICT (subject) DO UPDATE SET wrapped = ''",
      [subject],
    );
    if (isCached(subject)) await sleep(LEASE_MS + 1);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool.end();
  }

  private forgetDestroyed(): Promise<void> {
    if (this.lease && performance.now() - this.lease.from < LEASE_MS) return this.lease.renewed;
    const from = performance.now();
    const renewed = this.pool
      .query<{ count: number }>(DESTROYED)
      .then(({ rows: [{ count } = { count: 0 }] }) => {
        if (count !== this.destroyed) this.cache.clear();
        this.destroyed = count;
      });
    this.lease = { from, renewed };
    return renewed;
  }
}
