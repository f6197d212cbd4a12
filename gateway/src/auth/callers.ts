import {
  ANONYMOUS,
  API_TOKEN_PREFIX,
  AppError,
  Clock,
  isOperatorToken,
  OPERATOR,
  servicePrincipal,
  type Principal,
} from '@upheld/platform/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { randomUUID } from 'node:crypto';
import { Admission } from '../load/admission.ts';
import type { Services } from '../services/services.ts';
import { hasSecureCookies, isHttps, type Settings } from '../settings.ts';
import { ApiTokens } from './api-tokens.ts';

const COOKIE = 'upheld_session';
const REMEMBER_MS = 10_000;
/** Marks a request that a page made by itself, which does not restart the session's idle time. */
export const PASSIVE_HEADER = 'x-upheld-passive';

interface Checked {
  at: number;
  passive: boolean;
  principal: Promise<Principal>;
  userId?: string;
}

/** Finds who sent a request, and keeps the session cookie. */
export class Callers {
  private readonly checked = new LRUCache<string, Checked>({ max: 50_000 });
  private readonly admission = new Admission();
  private readonly tokens: ApiTokens;
  private readonly clock: Clock;
  private readonly cookieName: string;

  constructor(
    private readonly settings: Settings,
    private readonly services: Services,
  ) {
    this.clock = new Clock(settings.UPHELD_CLOCK_FILE);
    this.tokens = new ApiTokens(services);
    // Browsers share cookies across ports, and two installations can run on one machine.
    this.cookieName = isHttps(settings) ? `__Host-${COOKIE}` : `${COOKIE}_${settings.PORT}`;
  }

  async principalOf(
    request: FastifyRequest,
    { passive } = { passive: PASSIVE_HEADER in request.headers },
  ): Promise<Principal> {
    return {
      ...(await this.identify(request, passive)),
      requestId: randomUUID(),
      ipAddress: request.ip,
      userAgent: request.headers['user-agent']?.slice(0, 300),
    };
  }

  /** As `principalOf`, and it counts the request against the caller's limits until it is answered. */
  async admit(request: FastifyRequest, { raw }: FastifyReply): Promise<Principal> {
    const principal = await this.principalOf(request);
    const end = this.admission.admit(principal);
    if (raw.closed) end();
    else raw.once('close', end);
    return principal;
  }

  /** Acts on what identity said after signing in or out: a new token, or `end`. */
  changeSession(request: FastifyRequest, reply: FastifyReply, token: string): void {
    this.checked.delete(request.cookies[this.cookieName] ?? '');
    const options = {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      secure: hasSecureCookies(this.settings),
    } as const;
    if (token === 'end') reply.clearCookie(this.cookieName, options);
    else reply.setCookie(this.cookieName, token, options);
  }

  /** A check still under way is forgotten too, as it may be this user's. */
  forget(userId: string): void {
    const stale = [...this.checked.entries()].filter(([, entry]) => (entry.userId ?? userId) === userId);
    for (const [token] of stale) this.checked.delete(token);
  }

  private identify(request: FastifyRequest, passive: boolean): Principal | Promise<Principal> {
    const [scheme, credential = ''] = request.headers.authorization?.split(/ +/) ?? [];
    if (scheme === 'Operator') {
      if (isOperatorToken(this.settings.UPHELD_OPERATOR_KEY, credential)) return OPERATOR;
      throw new AppError(
        'UNAUTHENTICATED',
        "The operator's token is not this installation's, or has expired.",
      );
    }

    const token = request.cookies[this.cookieName];
    // A proxy in front may add a bearer token of its own to a browser's requests.
    if (scheme?.toLowerCase() === 'bearer' && (credential.startsWith(API_TOKEN_PREFIX) || !token)) {
      return this.tokens.principalOf(credential);
    }
    if (!token || token.length > 100) return ANONYMOUS;
    const now = this.clock.now().getTime();
    const known = this.checked.get(token);
    const isRecent = known && Math.abs(now - known.at) < REMEMBER_MS;
    // Identity must hear of the user's activity, even just after a passive check.
    if (isRecent && (passive || !known.passive)) return known.principal;

    const entry: Checked = { at: now, passive, principal: this.check(token, passive) };
    this.checked.set(token, entry);
    entry.principal.then(
      // A sign-in that awaits its code is about to change, and NATS may not be there to say so.
      ({ id, pending }) => (pending ? this.checked.delete(token) : (entry.userId = id)),
      () => this.checked.delete(token),
    );
    return entry.principal;
  }

  private async check(token: string, passive: boolean): Promise<Principal> {
    const { status, body } = await this.services.json<{ principal: Principal | null }>(
      {
        service: 'identity',
        method: 'POST',
        path: '/sessions/check',
        principal: servicePrincipal('gateway'),
        timeoutMs: 10_000,
        repeatable: true,
      },
      { token, passive },
    );
    if (status !== 200)
      throw new AppError('UNAVAILABLE', 'Upheld cannot check your session just now. Try again.');
    return body.principal ?? ANONYMOUS;
  }
}
