// What a backup needs to reach a service's files and keys without the service.
export { FolderStore } from './blobs/folder-store.ts';
export { decryptFrames, encryptFrames } from './blobs/frames.ts';
export { s3PrefixOf, s3SettingsOf } from './blobs/s3-settings.ts';
export { S3Store } from './blobs/s3-store.ts';
export type { Store } from './blobs/store.ts';
export { decrypt, keyVersionOf, type VersionedKey } from './crypto/cipher.ts';
