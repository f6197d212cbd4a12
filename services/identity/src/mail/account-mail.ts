import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Bus, Clock, Database, Live, log, messageOf, type Sql } from '@upheld/platform';
import { AccountMailKind, NotificationService } from '@upheld/proto/notification/v1/notification';
import { randomUUID } from 'node:crypto';
import { Links } from './links.ts';
import { HOUR_MS, retryDelayMs } from './mail.decider.ts';
import { resetStamp } from '../recovery/reset-stamp.ts';

export interface Mail {
  kind: 'WAITLIST' | 'INVITATION' | 'PASSWORD_RESET' | 'PASSWORD_CHANGED';
  address: string;
  invitationId?: string;
  /** After this it is not worth sending. */
  expiresAt: Date;
}

type Claimed = Mail & { id: string; attempts: number };

interface Letter {
  kind: AccountMailKind;
  token?: string;
  expiresAt?: string;
}

/** Longer than the mail server's time-outs, so that no other replica takes a mail that is being sent. */
const LEASE_MS = 90_000;
const AT_ONCE = 5;

// Someone is waiting for a reset, so it goes ahead of a district's invitations.
const CLAIM = `
  UPDATE account_mails SET attempts = attempts + 1, due_at = $2
  WHERE id = (
    SELECT id FROM account_mails WHERE due_at <= $1 AND expires_at > $1
    ORDER BY kind <> 'PASSWORD_RESET', due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
  RETURNING id, kind, address, invitation_id AS "invitationId", attempts, expires_at AS "expiresAt"`;

/** Keeps each e-mail about an account until the notification service says that the mail server took it. */
@Injectable()
export class AccountMail implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly bus: Bus,
    private readonly live: Live,
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  queue(tx: Sql, mails: readonly Mail[]): Promise<void> {
    const rows = mails.map(({ kind, address, invitationId = null, expiresAt }) => ({
      id: randomUUID(),
      kind,
      address,
      invitation_id: invitationId,
      attempts: 0,
      due_at: this.clock.now(),
      expires_at: expiresAt,
    }));
    return tx.insert('account_mails', rows);
  }

  onApplicationBootstrap(): void {
    this.background.run('Account e-mail', async () => {
      if (!(await this.sendNext())) return 500;
      await Promise.all(Array.from({ length: AT_ONCE }, () => this.sendNext()));
      return 0;
    });
    this.background.run('Link pruning', async () => {
      const now = this.clock.now();
      await this.database.query('DELETE FROM account_links WHERE expires_at < $1', [now]);
      await this.database.query('DELETE FROM account_mails WHERE expires_at < $1', [now]);
      await this.database.query('DELETE FROM throttles WHERE since < $1', [new Date(+now - HOUR_MS)]);
      return HOUR_MS;
    });
  }

  /** False when nothing is due. */
  private async sendNext(): Promise<boolean> {
    const now = this.clock.now();
    const claimed = await this.database.transaction(async (tx) => {
      const [mail] = await tx.query<Claimed>(CLAIM, [now, new Date(+now + LEASE_MS)]);
      return mail && { mail, letter: await this.letterOf(tx, mail) };
    });
    if (!claimed) return false;

    const { id, address, attempts } = claimed.mail;
    try {
      if (claimed.letter) {
        const request = { id, address, ...claimed.letter };
        await this.bus.request(NotificationService.method.sendAccountMail, request, 25_000);
      }
      await this.database.query('DELETE FROM account_mails WHERE id = $1', [id]);
      if (claimed.mail.invitationId) this.live.tell({ topic: 'invitations', to: { roles: ['ADMIN'] } });
    } catch (err) {
      if (attempts === 1)
        log.warn({ id, reason: messageOf(err) }, 'An account e-mail waits, and will be retried');
      const dueAt = new Date(+this.clock.now() + retryDelayMs(attempts));
      await this.database.query('UPDATE account_mails SET due_at = $2 WHERE id = $1', [id, dueAt]);
    }
    return true;
  }

  /**
   * Whose address it is gets looked up only now, so that a visitor's request takes the same time for anyone's.
   * An earlier attempt's link stays good, because that e-mail may have arrived after all.
   */
  private async letterOf(tx: Sql, mail: Claimed): Promise<Letter | undefined> {
    if (mail.kind === 'PASSWORD_CHANGED') return { kind: AccountMailKind.PASSWORD_CHANGED };
    if (mail.kind === 'INVITATION') {
      const link = { purpose: mail.kind, subjectId: mail.invitationId ?? null, stamp: null };
      const token = await this.links.make(tx, link, mail.expiresAt);
      return { kind: AccountMailKind.INVITATION, token, expiresAt: mail.expiresAt.toISOString() };
    }

    const [user] = await tx.query<{ id: string }>('SELECT id FROM users WHERE email = $1 AND active', [
      mail.address,
    ]);
    if (mail.kind === 'WAITLIST')
      return { kind: user ? AccountMailKind.HAS_ACCOUNT : AccountMailKind.WAITLIST };
    if (!user) return undefined;

    const link = { purpose: mail.kind, subjectId: user.id, stamp: await resetStamp(tx, user.id) };
    const token = await this.links.make(tx, link, new Date(+this.clock.now() + HOUR_MS));
    return { kind: AccountMailKind.PASSWORD_RESET, token };
  }
}
