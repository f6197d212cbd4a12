// What a backup or a benchmark needs, to reach a service's files, keys and log without the service.
export { FolderStore } from './blobs/folder-store.ts';
export { decryptFrames, encryptFrames } from './blobs/frames.ts';
export { s3PrefixOf, s3SettingsOf } from './blobs/s3-settings.ts';
export { S3Store } from './blobs/s3-store.ts';
export type { Store } from './blobs/store.ts';
export { decrypt, encrypt, keyVersionOf, type VersionedKey } from './crypto/cipher.ts';
export { eventHash } from './events/chain.ts';
