import { AppError, servicePrincipal, type Principal, type TokenCheck } from '@upheld/platform/core';
import { LRUCache } from 'lru-cache';
import { TryLater } from '../load/admission.ts';
import type { Services } from '../services/services.ts';

const overLimit = (waitMs: number): TryLater =>
  new TryLater('RATE_LIMITED', 'This API token has made too many requests.', waitMs);

/** Identity checks and counts every request of an API token, so a revocation holds at once on every gateway. */
export class ApiTokens {
  // A program that will not wait must not burden identity, on which every sign-in depends.
  private readonly waiting = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });

  constructor(private readonly services: Services) {}

  async principalOf(secret: string): Promise<Principal> {
    const remaining = this.waiting.getRemainingTTL(secret);
    if (remaining > 0) throw overLimit(remaining);

    const { principal, waitMs } = await this.check(secret);
    if (waitMs) {
      this.waiting.set(secret, true, { ttl: waitMs });
      throw overLimit(waitMs);
    }
    if (!principal) throw new AppError('UNAUTHENTICATED', 'This API token is unknown, expired or revoked.');
    return principal;
  }

  private async check(secret: string): Promise<TokenCheck> {
    const principal = servicePrincipal('gateway');
    const { status, body } = await this.services.json<TokenCheck>(
      {
        service: 'identity',
        method: 'POST',
        path: '/tokens/check',
        principal,
        timeoutMs: 10_000,
        repeatable: true,
      },
      { secret },
    );
    if (status !== 200)
      throw new AppError('UNAVAILABLE', 'Upheld cannot check the token just now. Try again.');
    return body;
  }
}
