import { create } from '@bufbuild/protobuf';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  addDays,
  AppError,
  Clock,
  Database,
  dateIn,
  EventStore,
  eventsOfType,
  hasRole,
  ReadModels,
  ServiceConfig,
  timeIn,
  userReference,
  type Call,
  type Principal,
} from '@upheld/platform';
import { DayCompletedSchema } from '@upheld/proto/logging/v1/logging';
import { openTo, Parameters } from '../access/conditions.ts';
import { ComplianceService } from '../compliance/compliance.service.ts';
import type { Figures } from '../compliance/figures.ts';
import type { MeetingView } from '../meetings/meeting-view.ts';
import { checkScheduleDates, MeetingsService } from '../meetings/meetings.service.ts';
import { Prisma } from '../prisma.ts';
import { CatchUp } from '../slots/catch-up.ts';
import { logbookDays, type LogbookDay } from './logbook-days.ts';

const RECENT_DAYS = 30;

export interface Logbook {
  today: string;
  time: string;
  latestUnloggedDate(): Promise<string | null>;
  completedAt(): Promise<Date | undefined>;
  recentCompliance(): Promise<Figures> | null;
}

export interface DayCompletion {
  date: string;
  completedAt: Date;
  unfinished: MeetingView[];
}

/** Where a teacher's logging stands, and their word that a day is finished. */
@Injectable()
export class LogbookService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly prisma: Prisma,
    private readonly store: EventStore,
    private readonly readModels: ReadModels,
    private readonly meetings: MeetingsService,
    private readonly compliance: ComplianceService,
    private readonly catchUp: CatchUp,
    private readonly clock: Clock,
    private readonly config: ServiceConfig,
  ) {}

  onModuleInit(): void {
    this.readModels.register({
      tables: ['completed_days'],
      apply: (tx, events) => {
        const rows = eventsOfType(events, DayCompletedSchema).map(({ actor, data, version, at }) => {
          return { teacher_id: actor, date: data.date, version, completed_at: at };
        });
        return tx.upsert('completed_days', ['teacher_id', 'date'], rows);
      },
    });
  }

  /** Read once for a request, so that its fields agree even at midnight. */
  nowFor(call: Call): Promise<Pick<Logbook, 'today' | 'time'>> {
    return call.once(LogbookService, async () => {
      const zone = await this.timeZoneOf(call.principal);
      const now = this.clock.now();
      return { today: dateIn(zone, now), time: timeIn(zone, now) };
    });
  }

  async of(call: Call): Promise<Logbook> {
    const { principal } = call;
    const { today, time } = await this.nowFor(call);
    const recent = { from: addDays(today, 1 - RECENT_DAYS), to: today, teacherId: principal.id };
    const isUser = principal.kind === 'user';
    return {
      today,
      time,
      recentCompliance: () => (isUser ? this.compliance.figures(call, recent) : null),
      latestUnloggedDate: async () => (isUser ? this.latestUnloggedDate(principal.id, today) : null),
      completedAt: async () => {
        const where = { teacherId_date: { teacherId: principal.id, date: new Date(today) } };
        return isUser ? (await this.prisma.completedDay.findUnique({ where }))?.completedAt : undefined;
      },
    };
  }

  async days(principal: Principal, from: string, through: string): Promise<LogbookDay[]> {
    checkScheduleDates(from, through);
    return hasRole(principal, 'TEACHER') ? logbookDays(this.database, principal.id, from, through) : [];
  }

  async completeDay(call: Call, date: string): Promise<DayCompletion> {
    const { principal } = call;
    const meetings = await this.meetings.schedule(call, date, date);
    if (date > dateIn(meetings[0]?.school.timeZone ?? (await this.timeZoneOf(principal)), this.clock.now())) {
      throw new AppError('BAD_USER_INPUT', 'A day in the future cannot be completed.');
    }

    const stream = `day/${principal.id}_${date}`;
    const [event] = await this.database.transaction(async (tx) => {
      await tx.lock(stream);
      const [last] = await this.store.latest(tx, [stream]);
      const data = create(DayCompletedSchema, { date });
      return this.store.append(tx, [{ stream, version: (last?.version ?? 0) + 1, data }], {
        actor: principal.id,
      });
    });
    const unfinished = meetings.filter(({ slots }) => slots.some(({ version }) => version === 0));
    return { date, completedAt: event?.at as Date, unfinished };
  }

  /** That of the school where they teach, or else of one that they manage, or else of any. */
  private async timeZoneOf({ id, schoolIds }: Principal): Promise<string> {
    const [school] = await this.database.query<{ time_zone: string }>(
      `SELECT time_zone FROM schools ORDER BY
         id = (SELECT school_id FROM assignments JOIN classes ON classes.id = class_id
               WHERE teacher_id = $1 ORDER BY ends DESC, starts DESC LIMIT 1) DESC,
         id::text = ANY($2) DESC, name LIMIT 1`,
      [userReference(id)?.id, schoolIds ?? []],
    );
    return school?.time_zone ?? this.config.settings.UPHELD_TIME_ZONE;
  }

  private async latestUnloggedDate(teacherId: string, today: string): Promise<string | null> {
    await this.catchUp.toToday();
    const parameters = new Parameters();
    const [row] = await this.database.query<{ date: string | null }>(
      `SELECT max(date) AS date FROM slots slot
       WHERE version = 0 AND date <= ${parameters.add(today)} AND ${openTo(teacherId, parameters)}`,
      parameters.values,
    );
    return row?.date ?? null;
  }
}
