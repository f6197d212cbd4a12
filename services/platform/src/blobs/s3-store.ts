import type { Client } from 'minio';
import { hash } from 'node:crypto';
import { AppError, codeOf } from '../errors.ts';
import { log } from '../telemetry/log.ts';
import { piecesOf } from './pieces.ts';
import { ask, bodyOf, connectS3 } from './s3-client.ts';
import type { S3Settings } from './s3-settings.ts';
import type { Store, StoredBytes } from './store.ts';

// One part is held in memory. This is just over S3's least, so that 5 MB and its framing is one request.
const PART_BYTES = 5.25 * 2 ** 20;

const unless =
  (code: RegExp) =>
  (error: unknown): undefined => {
    if (!code.test(codeOf(error))) throw error;
  };

export class S3Store implements Store {
  private readonly client: Client;
  private readonly bucket: string;
  // A part's buffer lives long enough to outlast the quick collections, so the next write takes it over.
  private readonly spare: WeakRef<Buffer>[] = [];

  constructor(
    private readonly settings: S3Settings,
    private readonly prefix: string,
  ) {
    this.client = connectS3(settings);
    this.bucket = settings.bucket;
  }

  // minio's own streaming neither notices a failed source nor abandons its upload, so the parts are sent here.
  async write(id: string, chunks: AsyncIterable<Buffer>): Promise<void> {
    const { client, bucket } = this;
    const name = this.prefix + id;
    const parts: { part: number; etag: string }[] = [];
    let uploadId: string | undefined;
    const held = this.spare.pop()?.deref() ?? Buffer.alloc(PART_BYTES);
    try {
      for await (const { bytes, last } of piecesOf(chunks, held)) {
        const headers = { 'Content-MD5': hash('md5', bytes, 'base64') };
        const object = { bucketName: bucket, objectName: name, headers };
        if (last && !uploadId) {
          // `putObject` would copy the bytes first.
          await this.inBucket(() => client.makeRequestAsyncOmit({ method: 'PUT', ...object }, bytes));
          break;
        }
        const uploadID = (uploadId ??= await this.inBucket(() =>
          client.initiateNewMultipartUpload(bucket, name, {}),
        ));
        const part = { ...object, uploadID, partNumber: parts.length + 1 };
        parts.push(await ask(() => client.uploadPart(part, bytes)));
        if (last) await ask(() => client.completeMultipartUpload(bucket, name, uploadID, parts));
      }
    } catch (error) {
      if (uploadId) await this.abandon(name, uploadId);
      throw error;
    }
    this.spare.push(new WeakRef(held));
  }

  sizeOf(id: string): Promise<number | undefined> {
    const { client, bucket } = this;
    return ask(async () => {
      const found = await client.statObject(bucket, this.prefix + id).catch(unless(/^(NotFound|NoSuch\w+)$/));
      // A mistyped bucket must not make every file look lost.
      if (!found && !(await client.bucketExists(bucket))) throw this.noBucket('does not exist');
      return found?.size;
    });
  }

  async read(id: string, start: number, end: number): Promise<StoredBytes> {
    const response = await ask(() =>
      this.client.getPartialObject(this.bucket, this.prefix + id, start, end - start),
    );
    return { chunks: bodyOf(response), close: () => response.destroy() };
  }

  async list(prefix: string): Promise<string[]> {
    return [...(await this.inventory(prefix)).keys()];
  }

  async inventory(prefix: string = ''): Promise<Map<string, number>> {
    const objects = await ask(async () => {
      const listing = this.client.listObjectsV2(this.bucket, this.prefix + prefix, true);
      return (listing.toArray() as Promise<{ name: string; size: number }[]>).catch(unless(/^NoSuchBucket$/));
    });
    return new Map(objects?.map(({ name, size }) => [name.slice(this.prefix.length), size]));
  }

  async remove(id: string): Promise<void> {
    await ask(() => this.client.removeObject(this.bucket, this.prefix + id).catch(unless(/^NoSuchBucket$/)));
  }

  private async abandon(name: string, uploadId: string): Promise<void> {
    try {
      await ask(() => this.client.abortMultipartUpload(this.bucket, name, uploadId));
    } catch (err) {
      log.warn({ err, object: name }, 'An unfinished upload could not be removed from S3');
    }
  }

  /** Makes the bucket if the request finds none. */
  private inBucket<T>(request: () => Promise<T>): Promise<T> {
    return ask(async () => {
      try {
        return await request();
      } catch (error) {
        if (codeOf(error) !== 'NoSuchBucket') throw error;
      }
      await this.client.makeBucket(this.bucket, this.settings.region).catch((cause: unknown) => {
        if (codeOf(cause) !== 'BucketAlreadyOwnedByYou')
          throw this.noBucket('does not exist, and could not be made', cause);
      });
      return request();
    });
  }

  private noBucket(problem: string, cause?: unknown): AppError {
    return new AppError('UNAVAILABLE', `The file store's bucket "${this.bucket}" ${problem}.`, { cause });
  }
}
