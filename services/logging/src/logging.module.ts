import { Module } from '@nestjs/common';
import { Reaches } from './access/reach.ts';
import { AlertsController } from './alerts/alerts.controller.ts';
import { ComplianceResolver } from './compliance/compliance.resolver.ts';
import { ComplianceService } from './compliance/compliance.service.ts';
import { GapsService } from './compliance/gaps.service.ts';
import { HeavyWork } from './compliance/heavy-work.ts';
import { Rollups } from './compliance/rollups.ts';
import { EntriesProjection } from './entries/entries.projection.ts';
import { EntriesResolver } from './entries/entries.resolver.ts';
import { EntriesService } from './entries/entries.service.ts';
import { EntryCountsController } from './entries/entry-counts.controller.ts';
import { SavesConsumer } from './entries/saves.consumer.ts';
import { FollowUpList } from './follow-ups/follow-up-list.ts';
import { FollowUpStore } from './follow-ups/follow-up-store.ts';
import { FollowUpsResolver } from './follow-ups/follow-ups.resolver.ts';
import { FollowUpsService } from './follow-ups/follow-ups.service.ts';
import { LedgerNews } from './live/ledger-news.ts';
import { LogbookResolver } from './logbook/logbook.resolver.ts';
import { LogbookService } from './logbook/logbook.service.ts';
import { MeetingsController } from './meetings/meetings.controller.ts';
import { MeetingsResolver } from './meetings/meetings.resolver.ts';
import { MeetingsService } from './meetings/meetings.service.ts';
import { Meetings } from './meetings/meetings.ts';
import { OwnRecordsController } from './own-records/own-records.controller.ts';
import { Prisma } from './prisma.ts';
import { ExportProgress } from './reports/export-progress.ts';
import { ExportWorker } from './reports/export.worker.ts';
import { ExportsController } from './reports/exports.controller.ts';
import { ReportErasure } from './reports/report-erasure.ts';
import { ReportNames } from './reports/report-names.ts';
import { ReportsProjection } from './reports/reports.projection.ts';
import { ReportsResolver } from './reports/reports.resolver.ts';
import { ReportsService } from './reports/reports.service.ts';
import { Copies } from './roster/copies.ts';
import { RosterConsumer } from './roster/roster.consumer.ts';
import { CatchUp } from './slots/catch-up.ts';
import { StudentsResolver } from './students/students.resolver.ts';
import { StudentsService } from './students/students.service.ts';
import { analytics } from './analytics/parts.ts';
import { evidence } from './evidence/parts.ts';
import { privacy } from './privacy/parts.ts';

@Module({
  controllers: [
    ...privacy.controllers,
    ...evidence.controllers,
    ...analytics.controllers,
    RosterConsumer,
    SavesConsumer,
    AlertsController,
    EntryCountsController,
    MeetingsController,
    ExportsController,
    OwnRecordsController,
  ],
  providers: [
    ...privacy.providers,
    ...evidence.providers,
    ...analytics.providers,
    ...[Prisma, Reaches, Copies, CatchUp, LedgerNews],
    ...[Meetings, MeetingsService, MeetingsResolver],
    ...[EntriesService, EntriesProjection, EntriesResolver],
    ...[LogbookService, LogbookResolver],
    ...[Rollups, HeavyWork, ComplianceService, GapsService, ComplianceResolver],
    ...[StudentsService, StudentsResolver],
    ...[FollowUpStore, FollowUpList, FollowUpsService, FollowUpsResolver],
    ...[ReportsService, ReportsProjection, ReportNames, ReportsResolver, ReportErasure],
    ...[ExportWorker, ExportProgress],
  ],
})
export class LoggingModule {}
