import { toAppError } from '../errors.ts';

const MOST_TOGETHER = 8;
const PATIENCE_MS = 10;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Runs an item at once if nothing is under way. Those that come meanwhile wait for that, or for a few milliseconds,
 * and then run together. One item's fault is never another's: after a failure, each is run again alone.
 */
export class Gatherer<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private underWay = 0;
  private timer?: NodeJS.Timeout;

  /** `run` gives a result for each item, in order, and does all of its work or none. */
  constructor(private readonly run: (items: Item[]) => Promise<Result[]>) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (this.waiting.length === MOST_TOGETHER) this.start();
      else if (this.underWay > 0) this.timer ??= setTimeout(() => this.start(), PATIENCE_MS);
      // A busy process reads several requests in one turn of its event loop.
      else if (this.waiting.length === 1) setImmediate(() => this.start());
    });
  }

  private start(): void {
    if (this.waiting.length === 0) return;
    clearTimeout(this.timer);
    const batch = this.waiting;
    [this.waiting, this.timer] = [[], undefined];
    this.underWay++;
    void this.settle(batch).then(() => {
      if (--this.underWay === 0) setImmediate(() => this.start());
    });
  }

  private async settle(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await this.run(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
    } catch (error) {
      if (batch.length === 1 || toAppError(error).code === 'UNAVAILABLE')
        batch.forEach(({ reject }) => reject(error));
      else await Promise.all(batch.map((each) => this.settle([each])));
    }
  }
}
