import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  ANONYMOUS,
  AppError,
  Background,
  Bus,
  Clock,
  Database,
  SESSION_HEADER,
  type Call,
  type Principal,
  type Role,
} from '@upheld/platform';
import { SessionsRevokedSchema } from '@upheld/proto/identity/v1/identity';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Session, User } from '../generated/prisma/client.ts';
import { Prisma } from '../prisma.ts';
import { LOCK_MS } from './lockout.ts';
import { CHECK_SESSION, type CheckedSession } from './session-sql.ts';
import { SignInPolicy } from './sign-in-policy.ts';
import { isFresh, type Step } from './steps.ts';

export const IDLE_MS = 30 * 60_000;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

const notIdle = (now: Date) => ({ lastActiveAt: { gt: new Date(now.getTime() - IDLE_MS) } });

type Holder = Pick<User, 'id' | 'roles' | 'schoolIds'> & { enrolled?: boolean };

const principalFor = ({ id, roles, schoolIds }: Holder, sessionId: string): Principal => ({
  kind: 'user',
  id,
  roles: roles as Role[],
  schoolIds: schoolIds.length > 0 ? schoolIds : null,
  sessionId,
});

@Injectable()
export class Sessions implements OnApplicationBootstrap {
  constructor(
    private readonly prisma: Prisma,
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly policy: SignInPolicy,
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  /** Signs the caller in as `user`, and gives the step that they still owe. */
  async open(call: Call, user: User, provider?: string): Promise<Step | undefined> {
    call.about('User', user.id);
    const { token, principal } = await this.start(user, call.principal, provider);
    // The cookie is about to be replaced, so the session that it held could never be ended by its owner.
    await this.end(call.principal);
    call.responseHeaders[SESSION_HEADER] = token;
    const { requestId, ipAddress, userAgent } = call.principal;
    call.principal = { requestId, ipAddress, userAgent, ...principal };
    return principal.pending?.step;
  }

  /** Lets in a session that has given its code. */
  async admit(call: Call, { userId, sessionId }: { userId: string; sessionId: string }): Promise<User> {
    const { count } = await this.prisma.session.updateMany({
      where: { id: sessionId },
      data: { codeGiven: true },
    });
    if (count === 0) throw new AppError('UNAUTHENTICATED', 'Your sign-in has run out. Start again.');
    const user = await this.prisma.user.findUniqueOrThrow({ where: { id: userId } });
    await this.noteSignIn(userId);
    call.principal = { ...call.principal, ...principalFor(user, sessionId), pending: undefined };
    return user;
  }

  /** Every way in comes through here, so that none skips the district's policy. Only the token's hash is kept. */
  async start(
    user: User,
    { ipAddress, userAgent }: Principal,
    provider?: string,
  ): Promise<{ token: string; principal: Principal }> {
    if (!provider) await this.policy.requirePasswords();
    const token = randomBytes(32).toString('base64url');
    const now = this.clock.now();
    const session = await this.prisma.session.create({
      data: {
        id: randomUUID(),
        tokenHash: hashOf(token),
        userId: user.id,
        createdAt: now,
        lastActiveAt: now,
        ipAddress,
        userAgent,
        provider,
      },
    });
    const principal = await this.principalIn(session, user);
    if (!principal.pending) await this.noteSignIn(user.id);
    return { token, principal };
  }

  /** Restarts a live session's idle time. */
  async touch(where: { id: string }): Promise<Session | undefined> {
    const now = this.clock.now();
    const [session] = await this.prisma.session.updateManyAndReturn({
      where: { ...where, ...notIdle(now) },
      data: { lastActiveAt: now },
    });
    return session;
  }

  /** A passive check leaves the idle time running: an open page is not a person at work. */
  async principalOf(token: string, { passive }: { passive: boolean }): Promise<Principal | null> {
    const now = this.clock.now();
    const [session] = await this.database.query<CheckedSession>(CHECK_SESSION, [
      hashOf(token),
      notIdle(now).lastActiveAt.gt,
      now,
      passive,
    ]);
    if (!session) return null;
    const principal = await this.principalIn(session, { ...session, id: session.userId });
    return principal.pending?.step === 'CODE' && !isFresh(session.createdAt, now) ? null : principal;
  }

  /** Latest first. */
  openOf(userId: string): Promise<Session[]> {
    return this.prisma.session.findMany({
      where: { userId, ...notIdle(this.clock.now()) },
      orderBy: { lastActiveAt: 'desc' },
    });
  }

  async end({ id, sessionId, pending }: Principal): Promise<void> {
    if (pending) await this.endOne(pending.userId, pending.sessionId);
    else if (sessionId) await this.endOne(id, sessionId);
  }

  async endOne(userId: string, id: string): Promise<boolean> {
    const { count } = await this.prisma.session.deleteMany({ where: { id, userId } });
    this.recheck(userId);
    return count > 0;
  }

  async endOthers(userId: string, keptId: string | undefined): Promise<number> {
    const { count } = await this.prisma.session.deleteMany({
      where: { userId, ...(keptId && { id: { not: keptId } }) },
    });
    this.recheck(userId);
    return count;
  }

  async endAll(userId: string): Promise<void> {
    await this.endOthers(userId, undefined);
  }

  /** Has every gateway forget what it knew of the user's sessions. */
  recheck(userId: string): void {
    this.bus.broadcast(SessionsRevokedSchema, { userId });
  }

  private async principalIn(
    { id, codeGiven }: Pick<Session, 'id' | 'codeGiven'>,
    user: Holder,
  ): Promise<Principal> {
    const step = await this.policy.stepOwedBy(user, codeGiven);
    return step
      ? { ...ANONYMOUS, pending: { userId: user.id, sessionId: id, step } }
      : principalFor(user, id);
  }

  private async noteSignIn(userId: string): Promise<void> {
    const row = { userId, lastLoginAt: this.clock.now() };
    await this.prisma.credential.upsert({ where: { userId }, create: row, update: row });
  }

  onApplicationBootstrap(): void {
    this.background.run('Session pruning', async () => {
      const now = this.clock.now().getTime();
      await this.prisma.session.deleteMany({ where: { lastActiveAt: { lt: new Date(now - IDLE_MS) } } });
      await this.prisma.signInFailure.deleteMany({ where: { lastAt: { lt: new Date(now - LOCK_MS) } } });
      return 3_600_000;
    });
  }
}
