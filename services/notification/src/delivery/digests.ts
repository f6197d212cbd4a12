import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { addDays, Background, Clock, Database, dateIn, derivedId, instantAt, timeIn } from '@upheld/platform';
import { kindsWhere } from '../kinds/kinds.ts';
import { Settings } from '../settings.ts';
import { Deliveries } from './deliveries.ts';

const WITH_NEWS = `
  SELECT * FROM (
    SELECT recipient_id, max(position) AS through_position FROM notifications
    WHERE read_at IS NULL AND kind = ANY($2) AND raised_at < $1 AND raised_at >= $1::timestamptz - interval '7 days'
    GROUP BY recipient_id) unread,
  LATERAL (
    SELECT coalesce(max(through_position), 0) AS after_position FROM deliveries
    WHERE channel = 'digest' AND recipient_id = unread.recipient_id) digested
  WHERE through_position > after_position`;

const DIGESTED = kindsWhere(({ priority }) => priority !== 'URGENT');

/** Once a day, plans a digest for each person who has something unread that no digest has told of. */
@Injectable()
export class Digests implements OnApplicationBootstrap {
  private planned?: string;

  constructor(
    private readonly database: Database,
    private readonly deliveries: Deliveries,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.run('The daily digest', () => this.plan().then(() => 1000));
  }

  private async plan(): Promise<void> {
    const { UPHELD_TIME_ZONE: zone, UPHELD_DIGEST_TIME: time } = this.settings.values;
    const now = this.clock.now();
    const date = addDays(dateIn(zone, now), timeIn(zone, now) < time ? -1 : 0);
    if (date === this.planned) return;

    const people = await this.database.query<{
      recipient_id: string;
      after_position: number;
      through_position: number;
    }>(WITH_NEWS, [instantAt(zone, date, time), DIGESTED]);
    await this.deliveries.add(
      people.map((person) => ({
        id: derivedId(person.recipient_id, 'digest', date),
        channel: 'digest',
        ...person,
      })),
    );
    this.planned = date;
  }
}
