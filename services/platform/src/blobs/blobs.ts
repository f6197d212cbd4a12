import { Injectable, type OnModuleInit } from '@nestjs/common';
import { createHash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { VersionedKey } from '../crypto/cipher.ts';
import { Keyring } from '../crypto/keyring.ts';
import { AppError } from '../errors.ts';
import { ServiceConfig } from '../service/config.ts';
import { log } from '../telemetry/log.ts';
import { FolderStore } from './folder-store.ts';
import { decryptFrames, encryptFrames, spanOf, type ByteRange } from './frames.ts';
import type { Chunks } from './pieces.ts';
import { s3PrefixOf, s3SettingsOf } from './s3-settings.ts';
import { DamagedBlob, type Store } from './store.ts';

export interface StoredBlob {
  id: string;
  size: number;
  /** Of the plaintext, in hex. */
  sha256: string;
}

export const tooLarge = (maxBytes: number): AppError =>
  new AppError('BAD_USER_INPUT', `The file is over the limit of ${maxBytes / 2 ** 20} MB.`, { status: 413 });

/** The subject of a blob's key. What is sealed under it is destroyed with the blob. */
export const blobSubject = (id: string): string => `blob/${id}`;

function checkRange({ start, end }: ByteRange): void {
  if (Number.isSafeInteger(start) && start >= 0 && (end === undefined || end >= start)) return;
  throw new RangeError(`A blob has no bytes from ${start} to ${end ?? 'its end'}`);
}

/** Files in a folder or in S3, each encrypted under a key of its own. */
@Injectable()
export class Blobs implements OnModuleInit {
  /** Where new files go. */
  readonly location: { provider: 'folder' | 's3'; region?: string };
  private readonly folder: Store;
  private opened?: Promise<Store>;

  constructor(
    private readonly config: ServiceConfig,
    private readonly keyring: Keyring,
  ) {
    const { S3_ENDPOINT, S3_REGION, UPHELD_BLOB_DIR } = config.settings;
    this.location = S3_ENDPOINT ? { provider: 's3', region: S3_REGION } : { provider: 'folder' };
    this.folder = new FolderStore(UPHELD_BLOB_DIR);
  }

  async onModuleInit(): Promise<void> {
    await this.store();
  }

  /** Resolves once the file is stored for good. A failure leaves nothing behind, so `id` must be new. */
  async write(source: Chunks, maxBytes: number = Infinity, id: string = randomUUID()): Promise<StoredBlob> {
    const hash = createHash('sha256');
    let size = 0;
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const chunk of source) {
        size += chunk.length;
        if (size > maxBytes) throw tooLarge(maxBytes);
        hash.update(chunk);
        yield chunk;
      }
    }

    const store = await this.store();
    const key = (await this.keyring.ensure([blobSubject(id)])).get(blobSubject(id)) as VersionedKey;
    try {
      await store.write(id, encryptFrames(key, measured()));
    } catch (error) {
      // The outage that failed the write may fail these too, and must not hide the first error.
      for (const undone of await Promise.allSettled([
        this.keyring.destroy(blobSubject(id)),
        store.remove(id),
      ])) {
        if (undone.status === 'rejected')
          log.warn({ err: undone.reason as unknown, blobId: id }, 'A failed write could not be undone');
      }
      throw error;
    }
    return { id, size, sha256: hash.digest('hex') };
  }

  /** This or the stream fails with `DamagedBlob` if the stored bytes are not those that were written. */
  async read(id: string, range: ByteRange = { start: 0 }): Promise<Readable> {
    checkRange(range);
    const key = (await this.keyring.find([blobSubject(id)])).get(blobSubject(id));
    if (!key) throw new AppError('NOT_FOUND', 'This file no longer exists.');

    for (const store of await this.stores()) {
      const size = await store.sizeOf(id);
      if (!size) continue;
      const span = spanOf(size, range);
      const stored = await store.read(id, span.start, span.end);
      const plain = Readable.from(decryptFrames(key, stored.chunks, span), { objectMode: false });
      return plain.once('close', () => stored.close());
    }
    throw new DamagedBlob();
  }

  async readAll(id: string): Promise<Buffer> {
    return buffer(await this.read(id));
  }

  async destroy(id: string): Promise<void> {
    await this.keyring.destroy(blobSubject(id));
    await this.removeFile(id);
  }

  /** Keeps the key, and so whatever else it seals. */
  async removeFile(id: string): Promise<void> {
    for (const store of await this.stores()) await store.remove(id);
  }

  /** Where new files go. Only seals are written to it directly. */
  store(): Promise<Store> {
    return (this.opened ??= this.open());
  }

  /** The folder still holds what was written before the installation moved to S3. */
  async stores(): Promise<Set<Store>> {
    return new Set([this.folder, await this.store()]);
  }

  private async open(): Promise<Store> {
    const { name, settings } = this.config;
    const s3 = s3SettingsOf(settings);
    if (!s3) return this.folder;
    // Loaded here, so that an installation without S3 does not hold minio in memory.
    const { S3Store } = await import('./s3-store.ts');
    return new S3Store(s3, s3PrefixOf(settings.UPHELD_NAMESPACE, name));
  }
}
