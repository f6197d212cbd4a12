import { Injectable } from '@nestjs/common';
import { Clock, Database, EventStore, Live, type Batch, type Sql } from '@upheld/platform';
import { Deliveries } from '../delivery/deliveries.ts';
import { distinct } from '../directory/pages.ts';
import { holdStreams, inboxStream } from '../inbox/streams.ts';
import { KINDS, type KindName } from '../kinds/kinds.ts';
import { erasedAmong } from '../privacy/erased.ts';
import type { Addressed } from './discovery.ts';
import { decideTellings, keysOf, pairOf } from './telling.decider.ts';

export type Work = Pick<Batch, 'tx' | 'afterCommit'>;

export const SERVICE = { actor: 'notification' };

/** The one way into an inbox. It takes the same few statements however much there is to tell. */
@Injectable()
export class Teller {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly deliveries: Deliveries,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  /** A transaction like a consumer's, for those who are not one. */
  async transaction<Result>(run: (work: Work) => Promise<Result>): Promise<Result> {
    const committed: (() => void)[] = [];
    const result = await this.database.transaction((tx) =>
      run({ tx, afterCommit: (then) => committed.push(then) }),
    );
    for (const then of committed) then();
    return result;
  }

  /** Takes no lock. A sweep finds mostly what it has told before, and must not hold up what is urgent. */
  async untold(discoveries: Addressed[]): Promise<Addressed[]> {
    if (discoveries.length === 0) return [];
    const told = await this.told(this.database, discoveries);
    return discoveries.filter(({ recipientId, facts }) => !told.has(pairOf(recipientId, facts.key)));
  }

  async tell({ tx, afterCommit }: Work, found: Addressed[]): Promise<void> {
    if (found.length === 0) return;
    const erased = await erasedAmong(tx, distinct(found.map(({ facts }) => facts.studentId)));
    const discoveries = found.filter(({ facts }) => !erased.has(facts.studentId));
    const next = await holdStreams(
      tx,
      discoveries.map(({ recipientId }) => inboxStream(recipientId)),
    );
    const tellings = decideTellings(discoveries, {
      told: await this.told(tx, discoveries),
      gathering: await this.gathering(
        tx,
        discoveries.filter(({ uncovered }) => uncovered),
      ),
    });
    if (tellings.length === 0) return;

    const events = tellings.map((telling) => next(inboxStream(telling.recipientId), telling));
    await this.store.append(tx, events, { ...SERVICE, bulk: true });
    const traces = new Map(discoveries.map(({ facts, trace }) => [facts.key, trace]));
    const urgent = tellings
      .filter(({ kind }) => KINDS[kind as KindName].priority === 'URGENT')
      .map((telling) => ({ ...telling, trace: traces.get(telling.findings[0]?.key ?? '') }));
    await this.deliveries.atOnce({ tx, afterCommit }, urgent);
    afterCommit(() => this.announce(tellings.map(({ recipientId }) => recipientId)));
  }

  announce(userIds: string[]): void {
    if (userIds.length > 0) this.live.tell({ topic: 'notifications', to: { userIds: distinct(userIds) } });
  }

  private async told(sql: Sql, discoveries: Addressed[]): Promise<Set<string>> {
    const rows = await sql.query<{ recipient_id: string; key: string }>(
      `SELECT recipient_id, key FROM unnest($1::uuid[], $2::text[]) AS asked (recipient_id, key)
       JOIN findings USING (recipient_id, key)`,
      [discoveries.flatMap((each) => keysOf(each).map(() => each.recipientId)), discoveries.flatMap(keysOf)],
    );
    return new Set(rows.map((row) => pairOf(row.recipient_id, row.key)));
  }

  /** Twelve hours outlast any import or replay, and leave the next day's findings a notification of their own. */
  private async gathering(sql: Sql, uncovered: Addressed[]): Promise<Map<string, string>> {
    if (uncovered.length === 0) return new Map();
    const rows = await sql.query<{ id: string; recipient_id: string; kind: string }>(
      `SELECT id, recipient_id, kind FROM notifications WHERE uncovered AND recipient_id = ANY($1)
       AND created_at BETWEEN $2::timestamptz - interval '12 hours' AND $2::timestamptz + interval '12 hours'
       ORDER BY position`,
      [distinct(uncovered.map(({ recipientId }) => recipientId)), this.clock.now()],
    );
    return new Map(rows.map((row) => [pairOf(row.recipient_id, row.kind), row.id]));
  }
}
