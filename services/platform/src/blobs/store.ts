import { AppError } from '../errors.ts';

/** The stored bytes of a blob were changed, cut short or lost. Trying again will not help. */
export class DamagedBlob extends AppError {
  constructor(options?: ErrorOptions) {
    super('INTERNAL_SERVER_ERROR', 'The stored file is damaged or missing, and cannot be read.', options);
  }
}

export interface StoredBytes {
  chunks: AsyncIterable<Uint8Array>;
  /** Lets go of the file or connection, however much was read. */
  close(): void;
}

/** Where encrypted bytes are kept. */
export interface Store {
  /** Resolves once the bytes are kept for good. An error of `chunks` passes through unchanged. */
  write(id: string, chunks: AsyncIterable<Buffer>): Promise<void>;
  /** Undefined if nothing is stored under the id. */
  sizeOf(id: string): Promise<number | undefined>;
  /** `end` is excluded. */
  read(id: string, start: number, end: number): Promise<StoredBytes>;
  /** The ids that start with `prefix`, which has two characters or more. */
  list(prefix: string): Promise<string[]>;
  /** Every id, with its size. */
  inventory(): Promise<Map<string, number>>;
  remove(id: string): Promise<void>;
}
