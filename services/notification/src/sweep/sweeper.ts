import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { addDays, Background, Bus, Clock, dateIn, toAppError } from '@upheld/platform';
import { LoggingService } from '@upheld/proto/logging/v1/logging';
import { RosteringService } from '@upheld/proto/rostering/v1/rostering';
import { Directory } from '../directory/directory.ts';
import { allPages, chunksOf } from '../directory/pages.ts';
import { Recipients } from '../findings/recipients.ts';
import { Teller } from '../findings/teller.ts';
import { fromDuties, fromUnlogged } from './from-school.ts';
import { SWEEP_EVERY_MS, Sweeps } from './sweeps.ts';

const LOOK_BACK_DAYS = 30;
const IDLE_MS = 1000;
// Between schools, so that a sweep never competes with teachers' saves.
const REST_MS = 200;
const FINDINGS_AT_ONCE = 2000;

/** Finds what no event tells of, because it is time that has passed. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap {
  private listedAt = -Infinity;

  constructor(
    private readonly sweeps: Sweeps,
    private readonly directory: Directory,
    private readonly recipients: Recipients,
    private readonly teller: Teller,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    // A stop does not wait for a service that has stopped answering. A sweep that is cut off comes again.
    this.background.run('The sweep', () => this.step(), { awaited: false });
  }

  private async step(): Promise<number> {
    // The bus no longer has the events of a school that has long been unchanged.
    if (performance.now() - this.listedAt > SWEEP_EVERY_MS) {
      await this.sweeps.add(await this.directory.allSchoolIds());
      this.listedAt = performance.now();
    }

    const now = this.clock.now();
    const schoolId = await this.sweeps.claim(now);
    if (!schoolId) return IDLE_MS;
    try {
      await this.sweep(schoolId, now);
    } catch (error) {
      if (toAppError(error).code === 'UNAVAILABLE') await this.sweeps.release(schoolId);
      throw error;
    }
    return REST_MS;
  }

  /** `now` is from before the questions, so that a log that was saved just in time is not called missing. */
  private async sweep(schoolId: string, now: Date): Promise<void> {
    const timeZone = (await this.recipients.zonesOf([schoolId])).get(schoolId);
    if (!timeZone) return;
    const from = addDays(dateIn(timeZone, now), -LOOK_BACK_DAYS);
    const [unlogged, duties] = await Promise.all([
      allPages((after) => this.bus.request(LoggingService.method.listUnlogged, { schoolId, from, after })),
      allPages((after) => this.bus.request(RosteringService.method.listDuties, { schoolId, after })),
    ]);

    const addressed = await this.recipients.address([
      ...unlogged
        .flatMap(({ meetings }) => meetings)
        .flatMap((meeting) => fromUnlogged(meeting, timeZone, now)),
      ...duties.flatMap(fromDuties),
    ]);
    for (const some of chunksOf(await this.teller.untold(addressed), FINDINGS_AT_ONCE))
      await this.teller.transaction((work) => this.teller.tell(work, some));
  }
}
