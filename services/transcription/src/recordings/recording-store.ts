import { Injectable, type OnModuleInit } from '@nestjs/common';
import { blobSubject, Database, EventStore, ReadModels, type Sql, type StoredEvent } from '@upheld/platform';
import { coveredBy, evolve, type Change, type Recording } from './recording.decider.ts';

const PREFIX = 'recording/';

/** The actor of what the service does by itself. */
export const SERVICE = 'transcription';

export type Decide = (recording: Recording) => Change[] | Promise<Change[]>;

/** Recordings' events, and the `recordings` table that lists them. */
@Injectable()
export class RecordingStore implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly readModels: ReadModels,
  ) {}

  onModuleInit(): void {
    this.readModels.register({ tables: ['recordings'], apply: (tx, events) => this.project(tx, events) });
  }

  async load(id: string, sql: Sql = this.database): Promise<Recording | undefined> {
    return (await this.store.read(sql, PREFIX + id)).reduce<Recording | undefined>(evolve, undefined);
  }

  async start(id: string, teacherId: string, changes: Change[]): Promise<void> {
    await this.database.transaction((tx) => this.append(tx, id, 0, changes, teacherId));
  }

  /** The recording whose first event has this id, if there is one. */
  async startedBy(eventId: string): Promise<string | undefined> {
    const [event] = await this.database.query<{ stream: string }>('SELECT stream FROM events WHERE id = $1', [
      eventId,
    ]);
    return event?.stream.slice(PREFIX.length);
  }

  change(id: string, actor: string, decide: Decide): Promise<void> {
    return this.database.transaction((tx) => this.changeWithin(tx, id, actor, decide));
  }

  async changeWithin(tx: Sql, id: string, actor: string, decide: Decide): Promise<void> {
    await tx.lock(PREFIX + id);
    const recording = await this.load(id, tx);
    if (recording) await this.append(tx, id, recording.version, await decide(recording), actor);
  }

  private async append(
    tx: Sql,
    id: string,
    version: number,
    changes: Change[],
    actor: string,
  ): Promise<void> {
    const events = changes.map(({ id: eventId, data, transcript }, index) => ({
      id: eventId,
      stream: PREFIX + id,
      version: version + index + 1,
      data,
      // Under the audio's key, so that one act destroys the audio, the transcripts and the drafts.
      sealed: transcript && { [blobSubject(id)]: transcript },
    }));
    await this.store.append(tx, events, { actor });
  }

  private async project(tx: Sql, events: readonly StoredEvent[]): Promise<void> {
    const streams = new Set(events.map(({ stream }) => stream).filter((stream) => stream.startsWith(PREFIX)));
    for (const id of [...streams].map((stream) => stream.slice(PREFIX.length))) {
      const recording = (await this.load(id, tx)) as Recording;
      const { teacherId, received, status, confirmed, purged, recordedAt } = recording;
      const row = {
        id,
        status,
        purged,
        teacher_id: teacherId,
        meeting_id: received.meetingId,
        student_ids: coveredBy(recording),
        retention_days: received.retentionDays ?? null,
        confirmed: confirmed !== undefined,
        recorded_at: recordedAt,
      };
      await tx.upsert('recordings', ['id'], [row]);
    }
  }
}
