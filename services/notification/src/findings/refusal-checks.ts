import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Bus, Clock, log, toAppError, type Batch } from '@upheld/platform';
import { LoggingService, type MeetingLogged } from '@upheld/proto/logging/v1/logging';
import type { Discovery } from './discovery.ts';
import { fromRefusals, refusersIn, type RefusalCheck } from './from-events.ts';
import { Recipients } from './recipients.ts';
import { Teller } from './teller.ts';

const AT_ONCE = 50;
const TAKE = `
  WITH taken AS (
    DELETE FROM refusal_checks WHERE event_id IN (
      SELECT event_id FROM refusal_checks ORDER BY logged_at LIMIT ${AT_ONCE} FOR UPDATE SKIP LOCKED)
    RETURNING *)
  SELECT class_id AS "classId", date, student_ids AS "studentIds", logged_at AS "loggedAt" FROM taken ORDER BY date`;

/** Asks logging about the saves that hold a refusal. They wait in a table, so that nothing urgent waits for them. */
@Injectable()
export class RefusalChecks implements OnApplicationBootstrap {
  constructor(
    private readonly bus: Bus,
    private readonly recipients: Recipients,
    private readonly teller: Teller,
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.run('The check of refusals', () => this.step(), { awaited: false });
  }

  add({ tx, events }: Batch<MeetingLogged>): Promise<void> {
    const rows = events.map(({ id, data, at }) => ({
      event_id: id,
      class_id: data.classId,
      date: data.date,
      student_ids: refusersIn(data),
      logged_at: at,
    }));
    return tx.upsert(
      'refusal_checks',
      ['event_id'],
      rows.filter((row) => row.student_ids.length > 0),
    );
  }

  private step(): Promise<number> {
    return this.teller.transaction(async (work) => {
      const checks = await work.tx.query<RefusalCheck>(TAKE);
      const discoveries: Discovery[] = [];
      for (const check of checks) discoveries.push(...(await this.ask(check)));
      await this.teller.tell(work, await this.recipients.address(discoveries));
      return checks.length === AT_ONCE ? 0 : 1000;
    });
  }

  private async ask(check: RefusalCheck): Promise<Discovery[]> {
    const { classId, date, studentIds } = check;
    try {
      const { refusals } = await this.bus.request(LoggingService.method.findRefusals, {
        classId,
        date,
        studentIds,
      });
      return refusals.map((run) => fromRefusals(check, run, this.clock.now()));
    } catch (err) {
      if (toAppError(err).code === 'UNAVAILABLE') throw err;
      // Kept, it would stop every later check. The student's next refusal asks again.
      log.error({ err, classId, date }, 'The refusals of a meeting could not be checked');
      return [];
    }
  }
}
