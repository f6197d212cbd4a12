import { join } from 'node:path';
import { FolderStore, type Store } from '@upheld/platform/storage';
import pMap from 'p-map';
import type pg from 'pg';
import { isIntact, Measure, plainName, type Stored } from './manifest.ts';

const AT_ONCE = 4;

async function copyFile(from: Store, to: Store, id: string, size: number): Promise<Stored> {
  const [source, measure] = [await from.read(id, 0, size), new Measure()];
  await to.write(id, measure.pass(source.chunks)).finally(() => source.close());
  return measure.result();
}

/** One service's files, as they are stored: encrypted already. A file never changes once it is whole. */
export class FileCopy {
  readonly #sources: Store[];
  readonly #target: FolderStore;
  readonly #copied = new Map<string, Stored>();

  constructor(sources: Store[], folder: string) {
    this.#sources = sources;
    this.#target = new FolderStore(folder);
  }

  /** Copies what is new or has grown, and gives the ids that the stores now have. */
  async catchUp(): Promise<Set<string>> {
    const present = new Map<string, { store: Store; size: number }>();
    for (const store of this.#sources) {
      for (const [id, size] of await store.inventory())
        if (size > 0 && !present.has(id) && plainName.safeParse(id).success) present.set(id, { store, size });
    }
    await pMap(
      present,
      async ([id, { store, size }]) => {
        if (this.#copied.get(id)?.size === size) return;
        try {
          this.#copied.set(id, await copyFile(store, this.#target, id, size));
        } catch (cause) {
          if (await store.sizeOf(id)) throw new Error(`The file ${id} could not be copied`, { cause });
          // It was deleted on purpose, just now.
          await this.#drop(id);
        }
      },
      { concurrency: AT_ONCE },
    );
    return new Set(present.keys());
  }

  async keepOnly(wanted: (id: string) => boolean): Promise<Record<string, Stored>> {
    for (const id of this.#copied.keys()) if (!wanted(id)) await this.#drop(id);
    return Object.fromEntries(this.#copied);
  }

  async #drop(id: string): Promise<void> {
    this.#copied.delete(id);
    await this.#target.remove(id);
  }
}

/** Which files belong to the snapshot. A seal from after it would make the restored log look cut short. */
export async function filesKnownTo(snapshot: pg.Client): Promise<(id: string) => boolean> {
  const { rows: keys } = await snapshot.query<{ id: string }>(
    "SELECT substr(subject, 6) AS id FROM subject_keys WHERE subject LIKE 'blob/%' AND wrapped <> ''",
  );
  const { rows: seals } = await snapshot.query<{ newest: number | null }>(
    'SELECT max(number) AS newest FROM seals',
  );
  const ids = new Set(keys.map(({ id }) => id));
  return (id) => ids.has(id) || Number(/^seal-(\d+)/.exec(id)?.[1]) <= (seals[0]?.newest ?? 0);
}

export async function damagedFiles(folder: string, files: Record<string, Stored>): Promise<string[]> {
  const paths = Object.entries(files).map(
    ([id, stored]) => [join(folder, id.slice(0, 2), id), stored] as const,
  );
  const found = await pMap(paths, async ([path, stored]) => ((await isIntact(path, stored)) ? [] : [path]), {
    concurrency: AT_ONCE,
  });
  return found.flat();
}

export async function putFiles(folder: string, files: Record<string, Stored>, to: Store): Promise<void> {
  const from = new FolderStore(folder);
  await pMap(Object.entries(files), ([id, { size }]) => copyFile(from, to, id, size), {
    concurrency: AT_ONCE,
  });
}
