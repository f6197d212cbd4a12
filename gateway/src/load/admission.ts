import { AppError, type Principal } from '@upheld/platform/core';
import { LRUCache } from 'lru-cache';

export const LIMITS = {
  perSecond: 50,
  burst: 1000,
  /** Of one user. A script may well send a hundred together. */
  atOnce: 160,
  /** Of one address, while nobody is signed in. */
  addressAtOnce: 64,
  /** Of all who are not signed in, so that they cannot crowd out those who are. */
  visitorsAtOnce: 96,
};

/** A refusal that says when to come back. */
export class TryLater extends AppError {
  readonly seconds: number;

  constructor(code: 'RATE_LIMITED' | 'UNAVAILABLE', reason: string, waitMs: number = 1000) {
    const seconds = Math.ceil(waitMs / 1000);
    super(code, `${reason} Try again in ${seconds} s.`);
    this.seconds = seconds;
  }
}

export const tooBusy = (): TryLater => new TryLater('UNAVAILABLE', 'Upheld is too busy just now.');

/** Counts what is under way, by key. It keeps nothing for a key that has nothing. */
export class UnderWay {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  /** Gives the way to end it, which must be called once. */
  begin(key: string): () => void {
    this.counts.set(key, this.of(key) + 1);
    return () => void (this.of(key) > 1 ? this.counts.set(key, this.of(key) - 1) : this.counts.delete(key));
  }
}

const VISITORS = 'visitors';

/** Keeps one caller from using up a gateway. A user is counted by id, because a whole school shares one address. */
export class Admission {
  private readonly underWay = new UnderWay();
  private readonly allowances = new LRUCache<string, { left: number; at: number }>({ max: 100_000 });

  /** Throws, or gives what to call when the request has been answered. */
  admit({ kind, id, ipAddress }: Principal, now: number = performance.now()): () => void {
    if (kind === 'operator') return () => undefined;
    const key = kind === 'user' ? id : `address ${ipAddress}`;
    if (this.underWay.of(key) >= (kind === 'user' ? LIMITS.atOnce : LIMITS.addressAtOnce))
      throw new TryLater('RATE_LIMITED', 'You have too many requests under way.');

    if (kind === 'user') {
      this.spend(key, now);
      return this.underWay.begin(key);
    }
    if (this.underWay.of(VISITORS) >= LIMITS.visitorsAtOnce) throw tooBusy();
    const ends = [this.underWay.begin(key), this.underWay.begin(VISITORS)];
    return () => ends.forEach((end) => end());
  }

  private spend(key: string, now: number): void {
    const { left, at } = this.allowances.get(key) ?? { left: LIMITS.burst, at: now };
    const available = Math.min(LIMITS.burst, left + ((now - at) * LIMITS.perSecond) / 1000);
    if (available < 1) throw new TryLater('RATE_LIMITED', 'You have made too many requests.');
    this.allowances.set(key, { left: available - 1, at: now });
  }
}
