import { createStore, del, delMany, get, keys, set, update } from 'idb-keyval';

// A later release must go on reading what is kept under these names: see docs/offline.md.
const store = createStore('upheld', 'kept');
const SESSION = 'session';

// These are async because blocked storage throws at once, and callers expect a rejection.
export const read = async <T>(name: string): Promise<T | undefined> => get<T>(name, store);
export const write = async (name: string, value: unknown): Promise<void> => set(name, value, store);
export const remove = async (name: string): Promise<void> => del(name, store);

/** In one transaction, so that another tab's change is never lost. */
export const change = async <T>(name: string, next: (value: T | undefined) => T | undefined): Promise<void> =>
  update<T | undefined>(name, next, store);

export async function readAll<T>(prefix: string): Promise<[string, T][]> {
  const names = (await keys<string>(store)).filter((name) => name.startsWith(prefix));
  const found = await Promise.all(names.map(async (name) => [name, await read<T>(name)] as const));
  return found.flatMap(([name, value]) => (value === undefined ? [] : [[name, value] as [string, T]]));
}

export async function removeAll(prefix: string): Promise<void> {
  await delMany(
    (await keys<string>(store)).filter((name) => name.startsWith(prefix)),
    store,
  );
}

interface WrappedKey {
  userId: string;
  /** The browser uses it for this site, and never gives out its bytes. */
  wrapper: CryptoKey;
  iv: Uint8Array<ArrayBuffer>;
  wrapped: ArrayBuffer;
}

/** The user's key stays on the device only while their session lasts, so that a reload needs no network. */
export async function keepKey(userId: string, key: string): Promise<void> {
  const wrapper = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, [
    'encrypt',
    'decrypt',
  ]);
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const wrapped = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv },
    wrapper,
    new TextEncoder().encode(key),
  );
  await write(SESSION, { userId, wrapper, iv, wrapped } satisfies WrappedKey);
}

export async function keptKey(): Promise<{ userId: string; key: string } | undefined> {
  const kept = await read<WrappedKey>(SESSION);
  if (!kept) return undefined;
  const bytes = await crypto.subtle.decrypt({ name: 'AES-GCM', iv: kept.iv }, kept.wrapper, kept.wrapped);
  return { userId: kept.userId, key: new TextDecoder().decode(bytes) };
}

export const forgetKey = (): Promise<void> => remove(SESSION);
