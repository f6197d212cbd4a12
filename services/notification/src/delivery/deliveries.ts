import { Injectable } from '@nestjs/common';
import { Clock, Database, derivedId, Jobs, type Batch, type Sql } from '@upheld/platform';
import type { Delivery } from '../generated/prisma/client.ts';
import { Prisma } from '../prisma.ts';
import { Settings } from '../settings.ts';
import { LONGEST_WAIT_MS, waitAfter, type Channel } from './delivery.decider.ts';

export interface NewDelivery {
  id: string;
  channel: Channel;
  recipient_id: string;
  notification_id?: string;
  after_position?: number;
  through_position?: number;
}

/** What is to be sent. Rows are added beside the events, not by a projection, so a rebuild sends nothing. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly database: Database,
    private readonly prisma: Prisma,
    private readonly jobs: Jobs,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  available(channel: Channel): boolean {
    return channel === 'sms' ? this.settings.smsAvailable : this.settings.emailAvailable;
  }

  /** Once for a notification, however much it grows. E-mail waits for a server; texts do not. */
  async atOnce(
    { tx, afterCommit }: Pick<Batch, 'tx' | 'afterCommit'>,
    notifications: { notificationId: string; recipientId: string; trace?: string | undefined }[],
  ): Promise<void> {
    const channels: Channel[] = this.available('sms') ? ['email', 'sms'] : ['email'];
    const rows = notifications.flatMap(({ notificationId, recipientId }) =>
      channels.map((channel) => ({
        id: derivedId(notificationId, channel),
        channel,
        recipient_id: recipientId,
        notification_id: notificationId,
      })),
    );
    await this.add(rows, tx);
    const traces = new Map(notifications.map(({ notificationId, trace }) => [notificationId, trace]));
    afterCommit(() => {
      for (const { channel, id, notification_id } of rows)
        if (this.available(channel)) this.jobs.add(channel, id, traces.get(notification_id));
    });
  }

  async add(deliveries: NewDelivery[], sql: Sql = this.database): Promise<void> {
    if (deliveries.length === 0) return;
    const now = this.clock.now();
    const rows = deliveries.map((row) => ({
      ...row,
      status: 'PENDING',
      attempts: 0,
      created_at: now,
      next_attempt_at: now,
    }));
    await sql.query(
      'INSERT INTO deliveries SELECT * FROM json_populate_recordset(NULL::deliveries, $1) ON CONFLICT DO NOTHING',
      [JSON.stringify(rows)],
    );
  }

  async due(channel: Channel, id?: string): Promise<Delivery[]> {
    const now = this.clock.now();
    // No wait is that long, unless the clock was put back.
    const tooFar = new Date(now.getTime() + LONGEST_WAIT_MS);
    return this.prisma.delivery.findMany({
      where: {
        id,
        channel,
        status: 'PENDING',
        OR: [{ nextAttemptAt: { lte: now } }, { nextAttemptAt: { gt: tooFar } }],
      },
      orderBy: { nextAttemptAt: 'asc' },
      take: 500,
    });
  }

  async postpone({ id, attempts }: Delivery): Promise<void> {
    const nextAttemptAt = new Date(this.clock.now().getTime() + waitAfter(attempts + 1));
    await this.prisma.delivery.update({ where: { id }, data: { attempts: attempts + 1, nextAttemptAt } });
  }

  async end(id: string, status: 'SENT' | 'SKIPPED' | 'FAILED'): Promise<void> {
    await this.prisma.delivery.update({ where: { id }, data: { status } });
  }
}
