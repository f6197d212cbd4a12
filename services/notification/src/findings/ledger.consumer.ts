import { create } from '@bufbuild/protobuf';
import { Controller } from '@nestjs/common';
import { Clock, EventStore, OnEvents, type Batch } from '@upheld/platform';
import {
  DayCompletedSchema,
  FollowUpChangedSchema,
  MeetingLoggedSchema,
  ReportApprovedSchema,
  ReportReturnedSchema,
  ReportSubmittedSchema,
  type DayCompleted,
  type FollowUpChanged,
  type MeetingLogged,
} from '@upheld/proto/logging/v1/logging';
import { DayFinishedSchema } from '@upheld/proto/notification/v1/notification';
import { holdStreams } from '../inbox/streams.ts';
import { dayGroup } from './discovery.ts';
import { fromFollowUp, fromReport, fromSave, type ReportEvent } from './from-events.ts';
import { Recipients } from './recipients.ts';
import { RefusalChecks } from './refusal-checks.ts';
import { SERVICE, Teller } from './teller.ts';

@Controller()
export class LedgerConsumer {
  constructor(
    private readonly recipients: Recipients,
    private readonly teller: Teller,
    private readonly refusals: RefusalChecks,
    private readonly store: EventStore,
    private readonly clock: Clock,
  ) {}

  @OnEvents(['logging'], MeetingLoggedSchema)
  async onSaves(batch: Batch<MeetingLogged>): Promise<void> {
    const now = this.clock.now();
    const discoveries = batch.events.flatMap((event) =>
      fromSave(event, now).map((found) => ({ ...found, trace: event.trace })),
    );
    await this.teller.tell(batch, await this.recipients.address(discoveries));
    await this.refusals.add(batch);
  }

  @OnEvents(['logging'], FollowUpChangedSchema)
  async onFollowUps(batch: Batch<FollowUpChanged>): Promise<void> {
    const now = this.clock.now();
    const discoveries = batch.events.flatMap((event) => fromFollowUp(event, now));
    await this.teller.tell(batch, await this.recipients.address(discoveries));
  }

  @OnEvents(['logging'], ReportSubmittedSchema)
  async onReportsSubmitted(batch: Batch<ReportEvent>): Promise<void> {
    await this.tellOfReports(batch, await this.recipients.officers());
  }

  @OnEvents(['logging'], ReportApprovedSchema)
  onReportsApproved(batch: Batch<ReportEvent>): Promise<void> {
    return this.tellOfReports(batch);
  }

  @OnEvents(['logging'], ReportReturnedSchema)
  onReportsReturned(batch: Batch<ReportEvent>): Promise<void> {
    return this.tellOfReports(batch);
  }

  /** It may arrive before that day's saves, so it is kept apart from the notifications. */
  @OnEvents(['logging'], DayCompletedSchema)
  async onDaysCompleted({ tx, events, afterCommit }: Batch<DayCompleted>): Promise<void> {
    const groups = events.map(({ actor, data }) => dayGroup(actor, data.date));
    const next = await holdStreams(
      tx,
      groups.map((group) => `day/${group}`),
    );
    const finished = events
      .map(({ actor: teacherId, data: { date } }) =>
        next(`day/${dayGroup(teacherId, date)}`, create(DayFinishedSchema, { teacherId, date })),
      )
      .filter(({ version }) => version === 1);
    await this.store.append(tx, finished, SERVICE);

    const told = await tx.query<{ id: string }>(
      'SELECT DISTINCT recipient_id AS id FROM notifications WHERE group_key = ANY($1)',
      [groups],
    );
    afterCommit(() => this.teller.announce(told.map(({ id }) => id)));
  }

  private tellOfReports(batch: Batch<ReportEvent>, officerIds: string[] = []): Promise<void> {
    const now = this.clock.now();
    return this.teller.tell(
      batch,
      batch.events.flatMap((event) => fromReport(event, officerIds, now)),
    );
  }
}
