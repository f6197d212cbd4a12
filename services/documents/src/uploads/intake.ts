import { create } from '@bufbuild/protobuf';
import { Injectable } from '@nestjs/common';
import {
  AppError,
  Blobs,
  Bus,
  codeOf,
  hasRole,
  Jobs,
  managedSchools,
  tooLarge,
  type Call,
  type Principal,
  type Sql,
} from '@upheld/platform';
import { DocumentUploadedSchema, OriginSchema, Purpose } from '@upheld/proto/documents/v1/documents';
import { IdentityService } from '@upheld/proto/identity/v1/identity';
import { Students } from '../access/students.ts';
import { firstDetails, type Edits } from '../documents/details.decider.ts';
import { DocumentStore } from '../documents/document-store.ts';
import { cleanName } from '../inspection/file-name.ts';
import { checkName, fileTypeOf, type Use } from '../inspection/file-type.ts';
import { SCAN_JOB } from '../scanning/scan.worker.ts';
import { contentOf, LooseBlobs, MAX_FILE_BYTES } from './loose-blobs.ts';

export interface UploadRequest extends Edits {
  name: string;
  use: Use;
}

/** Makes a document of a stream of bytes, however they came. */
@Injectable()
export class Intake {
  constructor(
    private readonly documents: DocumentStore,
    private readonly students: Students,
    private readonly loose: LooseBlobs,
    private readonly blobs: Blobs,
    private readonly jobs: Jobs,
    private readonly bus: Bus,
  ) {}

  /** Refuses what can be refused before a byte is sent. */
  async check(uploader: Principal, { name, use, ...edits }: UploadRequest, length: number): Promise<void> {
    if (length > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES);
    if (length === 0) throw new AppError('BAD_USER_INPUT', `${cleanName(name)} is empty.`);
    checkName(cleanName(name), use);
    firstDetails(edits);
    if (edits.studentId) await this.students.requireManaged(uploader, edits.studentId);
  }

  /** `alongside` runs in the transaction that makes the document. The same file under the same id changes nothing. */
  async receive(
    call: Call,
    id: string,
    { name: originalName, use, ...edits }: UploadRequest,
    source: AsyncIterable<Uint8Array>,
    alongside?: (tx: Sql) => Promise<void>,
  ): Promise<void> {
    const { principal } = call;
    const { ipAddress, userAgent } = principal;
    const name = cleanName(originalName);
    const schoolIds = hasRole(principal, 'ADMIN')
      ? managedSchools(principal)
      : await this.students.schoolsOf(principal);
    const { documentDays } = await this.bus.request(IdentityService.method.getRetention, {});
    const details = firstDetails({ ...(documentDays && { retentionDays: documentDays }), ...edits });

    const { id: blobId, size, sha256 } = await this.loose.write(source);
    try {
      const uploaded = {
        data: create(DocumentUploadedSchema, {
          ...{ id, blobId, size, sha256, schoolIds },
          purpose: Purpose[use],
          fileType: await fileTypeOf(name, use, contentOf(this.blobs, blobId, size)),
          storageProvider: this.blobs.location.provider,
          storageRegion: this.blobs.location.region,
        }),
        sealed: create(OriginSchema, { originalName, name, ipAddress, userAgent }),
      };
      await this.documents.start(id, principal.id, [uploaded, details], async (tx) => {
        await alongside?.(tx);
        if (await this.documents.find(id, tx))
          throw new AppError('CONFLICT', 'This upload is stored already.');
        await this.loose.keep(tx, blobId);
      });
    } catch (error) {
      // After an outage the commit may yet land, so the sweep decides.
      if (error instanceof AppError && error.code !== 'UNAVAILABLE') await this.loose.discard([blobId]);
      const earlier = codeOf(error) === 'CONFLICT' && (await this.documents.find(id));
      if (!earlier) throw error;
      if (earlier.file.sha256 !== sha256)
        throw new AppError('BAD_USER_INPUT', 'This requestId was used for another file.');
    }
    call.about('Document', id);
    if (edits.studentId) call.saw([edits.studentId]);
    this.jobs.add(SCAN_JOB, id);
  }
}
