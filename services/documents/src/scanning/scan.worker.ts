import { create } from '@bufbuild/protobuf';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Blobs, Jobs } from '@upheld/platform';
import { DocumentScannedSchema, Verdict } from '@upheld/proto/documents/v1/documents';
import { DocumentStore, SERVICE } from '../documents/document-store.ts';
import type { Document } from '../documents/document.ts';
import { Scanner, type ScanResult } from '../inspection/scanner.ts';
import { thumbnailOf } from '../inspection/thumbnail.ts';
import { Prisma } from '../prisma.ts';
import { contentOf, LooseBlobs } from '../uploads/loose-blobs.ts';
import { ScannerPolicy } from './scanner-policy.ts';

export const SCAN_JOB = 'scan';

const wantsScan = ({ awaitsScan, destroyedAt }: Document): boolean => awaitsScan && !destroyedAt;

@Injectable()
export class ScanWorker implements OnModuleInit {
  constructor(
    private readonly jobs: Jobs,
    private readonly prisma: Prisma,
    private readonly documents: DocumentStore,
    private readonly scanner: Scanner,
    private readonly policy: ScannerPolicy,
    private readonly blobs: Blobs,
    private readonly loose: LooseBlobs,
  ) {}

  onModuleInit(): void {
    this.jobs.define({
      name: SCAN_JOB,
      concurrency: 2,
      run: (id) => this.scan(id),
      pending: () => this.pending(),
      giveUp: async (id) => this.record(id, { ...(await this.scanner.status()), verdict: 'FAILED' }),
    });
  }

  private async scan(id: string): Promise<void> {
    const document = await this.documents.load(id);
    if (!wantsScan(document)) return;
    const { file, thumbnailBlobId } = document;
    const content = contentOf(this.blobs, file.blobId, file.size);
    const result = await this.scanner.scan(content);
    this.policy.enforce(result);

    // No decoder sees an image before the scanner has passed it.
    const pictured = result.verdict === 'CLEAN' && !thumbnailBlobId && ['png', 'jpg'].includes(file.fileType);
    const thumbnail = pictured ? await thumbnailOf(content) : undefined;
    await this.record(id, result, thumbnail && (await this.loose.write([thumbnail])).id);
  }

  private async record(id: string, result: ScanResult, thumbnailBlobId?: string): Promise<void> {
    const { verdict, signature, engine, testOnly } = result;
    await this.documents.change(id, SERVICE, async (document, tx) => {
      if (!wantsScan(document)) return [];
      if (thumbnailBlobId) await this.loose.keep(tx, thumbnailBlobId);
      const scanned = { id, verdict: Verdict[verdict], signature, engine, testOnly, thumbnailBlobId };
      return [{ data: create(DocumentScannedSchema, scanned) }];
    });
  }

  /** While clamd is down nothing is queued again, or each sweep would fail every waiting file. */
  private async pending(): Promise<string[]> {
    const rows = await this.prisma.documentRow.findMany({
      where: { scanStatus: 'PENDING', destroyed: false },
      select: { id: true },
      orderBy: { uploadedAt: 'asc' },
      take: 500,
    });
    if (rows.length === 0) return [];
    const status = await this.scanner.status();
    return status.available && !this.policy.refuses(status) ? rows.map(({ id }) => id) : [];
  }
}
