import { create, type MessageInitShape } from '@bufbuild/protobuf';
import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import {
  AuditRecordedSchema,
  AuditRecordSchema,
  ProcessingRecordedSchema,
  type AuditRecord,
} from '@upheld/proto/platform/v1/platform';
import { randomUUID } from 'node:crypto';
import type { Call } from '../access/call.ts';
import { TOKEN_SESSION } from '../access/tokens.ts';
import { enqueue, Lane, notice } from '../bus/outbox.ts';
import { Database } from '../database/database.ts';
import type { Sql } from '../database/sql.ts';
import { ServiceConfig } from '../service/config.ts';
import { Loop } from '../service/loop.ts';
import { Clock } from '../time/clock.ts';

const FLUSH_MS = 500;
// These keep a message well under NATS's limit of 1 MB.
const STUDENTS_PER_RECORD = 10_000;
const MESSAGE_BYTES = 400_000;

/** Sends audit and processing records through the outbox to identity, which keeps the trail. */
@Injectable()
export class Audit implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private buffer: AuditRecord[] = [];
  private loop?: Loop;

  constructor(
    private readonly config: ServiceConfig,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Called as every request is answered. */
  note(call: Call): void {
    if (call.audited || !(call.refusal || call.resource || call.studentIds.size > 0)) return;
    call.audited = true;
    this.buffer.push(...this.recordsOf(call));
  }

  /** Stores the call's record now. An export or download does this before it sends a byte. */
  async commit(call: Call): Promise<void> {
    await this.store(this.recordsOf(call));
    call.audited = true;
  }

  /** Records an import or export, in the transaction that finishes it. */
  async processed(tx: Sql, record: MessageInitShape<typeof ProcessingRecordedSchema>): Promise<void> {
    await enqueue(tx, [notice(ProcessingRecordedSchema, record, this.clock.now())], Lane.bulk);
  }

  onApplicationBootstrap(): void {
    // Not `Background`'s, as the buffer is this process's own.
    this.loop = new Loop('The audit buffer', () => this.flush());
  }

  /** Stores what is buffered. It may be called again, for what has been noted since. */
  async stop(): Promise<void> {
    await this.loop?.stop();
    await this.flush();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.stop();
  }

  private async flush(): Promise<number> {
    const records = this.buffer;
    if (records.length === 0) return FLUSH_MS;
    this.buffer = [];
    try {
      await this.store(records);
    } catch (error) {
      this.buffer = records.concat(this.buffer);
      throw error;
    }
    return FLUSH_MS;
  }

  private async store(records: readonly AuditRecord[]): Promise<void> {
    const batches: AuditRecord[][] = [];
    let bytes = Infinity;
    for (const record of records) {
      if (bytes > MESSAGE_BYTES) {
        batches.push([]);
        bytes = 0;
      }
      batches.at(-1)?.push(record);
      bytes += 2000 + 40 * record.studentIds.length;
    }
    const messages = batches.map((batch) =>
      notice(AuditRecordedSchema, { records: batch }, this.clock.now()),
    );
    await enqueue(this.database, messages, Lane.audit);
  }

  private recordsOf({ principal, actions, studentIds, resource, refusal }: Call): AuditRecord[] {
    const shared = {
      requestId: principal.requestId ?? randomUUID(),
      at: this.clock.now().toISOString(),
      actor: principal.id,
      action: [...actions].join(', ').slice(0, 300),
      resource: this.config.name,
      resourceType: resource?.type,
      resourceId: resource?.id.slice(0, 100).toWellFormed().replaceAll('\0', ''),
      accessReason: principal.kind === 'user' ? principal.roles.join(', ') : principal.kind,
      success: !refusal,
      // The trail outlives an erasure, and a refusal may quote a name or a plan. Identity knows neither.
      errorMessage: this.config.name === 'identity' ? refusal?.message.slice(0, 300) : refusal?.code,
      ipAddress: principal.ipAddress,
      userAgent: principal.userAgent,
      sessionId: principal.token ? TOKEN_SESSION + principal.token.id : principal.sessionId,
    };
    const remaining = [...studentIds];
    const records: AuditRecord[] = [];
    do {
      const own = { id: randomUUID(), studentIds: remaining.splice(0, STUDENTS_PER_RECORD) };
      records.push(create(AuditRecordSchema, { ...shared, ...own }));
    } while (remaining.length > 0);
    return records;
  }
}
