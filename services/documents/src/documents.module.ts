import { Module } from '@nestjs/common';
import { Protections, readSettings } from '@upheld/platform';
import { z } from 'zod';
import { Reach } from './access/reach.ts';
import { Students } from './access/students.ts';
import { DocumentLists } from './documents/document-lists.ts';
import { DocumentStore } from './documents/document-store.ts';
import { DocumentViews } from './documents/document-views.ts';
import { DocumentsResolver } from './documents/documents.resolver.ts';
import { AccessLog } from './downloads/access-log.ts';
import { DownloadsController } from './downloads/downloads.controller.ts';
import { ImportFilesController } from './imports/import-files.controller.ts';
import { Scanner } from './inspection/scanner.ts';
import { Prisma } from './prisma.ts';
import { StudentDataController } from './privacy/student-data.controller.ts';
import { StudentErasure } from './privacy/student-erasure.ts';
import { StudentExport } from './privacy/student-export.ts';
import { LeftoversWorker } from './retention/leftovers.worker.ts';
import { PurgeWorker } from './retention/purge.worker.ts';
import { ScanWorker } from './scanning/scan.worker.ts';
import { ScanGauges } from './scanning/scan.gauges.ts';
import { ScannerPolicy } from './scanning/scanner-policy.ts';
import { ScannerProbe } from './scanning/scanner.probe.ts';
import { ScannerResolver } from './scanning/scanner.resolver.ts';
import { Links } from './shares/links.ts';
import { SharesResolver } from './shares/shares.resolver.ts';
import { Intake } from './uploads/intake.ts';
import { LooseBlobs } from './uploads/loose-blobs.ts';
import { ResumableUploads } from './uploads/resumable-uploads.ts';
import { TusController } from './uploads/tus.controller.ts';
import { UploadsController } from './uploads/uploads.controller.ts';

const settings = z.object({
  CLAMD_URL: z
    .string()
    .regex(/^(tcp:\/\/[^/]+|unix:\/\/\/.+)$/, 'must be tcp://HOST:PORT or unix:///PATH')
    .optional(),
});

const scanner = {
  provide: Scanner,
  useFactory: (): Scanner => new Scanner(readSettings(settings).CLAMD_URL),
};

@Module({
  controllers: [
    UploadsController,
    TusController,
    DownloadsController,
    ImportFilesController,
    StudentDataController,
  ],
  providers: [
    ...[Prisma, Students, Reach],
    ...[DocumentStore, DocumentLists, DocumentViews, DocumentsResolver],
    ...[LooseBlobs, Intake, ResumableUploads],
    ...[scanner, ScannerPolicy, ScanWorker, ScanGauges, ScannerProbe, ScannerResolver],
    ...[AccessLog, Links, SharesResolver],
    ...[PurgeWorker, LeftoversWorker],
    ...[Protections, StudentExport, StudentErasure],
  ],
})
export class DocumentsModule {}
