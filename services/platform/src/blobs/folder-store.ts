import { glob, mkdir, open, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../errors.ts';
import type { Store, StoredBytes } from './store.ts';

export class FolderStore implements Store {
  constructor(private readonly folder: string) {}

  async write(id: string, chunks: AsyncIterable<Buffer>): Promise<void> {
    const path = this.pathOf(id);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(path, chunks, { mode: 0o600, flush: true });
    const folder = await open(dirname(path));
    await folder.sync().finally(() => folder.close());
  }

  async sizeOf(id: string): Promise<number | undefined> {
    try {
      return (await stat(this.pathOf(id))).size;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  async read(id: string, start: number, end: number): Promise<StoredBytes> {
    const chunks = (await open(this.pathOf(id))).createReadStream({ start, end: end - 1 });
    return { chunks, close: () => chunks.destroy() };
  }

  async list(prefix: string): Promise<string[]> {
    try {
      return (await readdir(dirname(this.pathOf(prefix)))).filter((id) => id.startsWith(prefix));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    }
  }

  async inventory(): Promise<Map<string, number>> {
    const sizes = new Map<string, number>();
    for await (const path of glob('??/*', { cwd: this.folder })) {
      const size = await this.sizeOf(basename(path));
      if (size !== undefined) sizes.set(basename(path), size);
    }
    return sizes;
  }

  async remove(id: string): Promise<void> {
    await rm(this.pathOf(id), { force: true });
  }

  private pathOf(id: string): string {
    return join(this.folder, id.slice(0, 2), id);
  }
}
