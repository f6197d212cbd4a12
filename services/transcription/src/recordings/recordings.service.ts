import { create } from '@bufbuild/protobuf';
import { Injectable } from '@nestjs/common';
import {
  AppError,
  codeOf,
  derivedId,
  Blobs,
  isId,
  Jobs,
  pageSize,
  Protections,
  readCursor,
  timeAndId,
  toConnection,
  tooLarge,
  type Call,
  type Connection,
  type PageArgs,
} from '@upheld/platform';
import {
  Failure,
  RecordingReceivedSchema,
  TranscriptSchema,
} from '@upheld/proto/transcription/v1/transcription';
import { readAudio } from '../audio/read-audio.ts';
import { Drafter } from '../drafts/drafter.ts';
import { Prisma } from '../prisma.ts';
import { VoiceChoices } from '../voice/voice-choices.ts';
import { PurgeWorker } from './purge.worker.ts';
import { RecordingStore } from './recording-store.ts';
import { corrected, coveredBy, deleted, failed, openedBy, type Recording } from './recording.decider.ts';
import { Retention } from './retention.ts';
import { TRANSCRIBE_JOB } from './transcribe.worker.ts';

const MAX_BYTES = 25 * 2 ** 20;

export interface ListArgs extends PageArgs {
  meetingId?: string | null;
  unconfirmed?: boolean | null;
}

/** What a teacher does with their recordings. */
@Injectable()
export class RecordingsService {
  constructor(
    private readonly recordings: RecordingStore,
    private readonly prisma: Prisma,
    private readonly blobs: Blobs,
    private readonly jobs: Jobs,
    private readonly drafter: Drafter,
    private readonly choices: VoiceChoices,
    private readonly purging: PurgeWorker,
    private readonly retention: Retention,
    private readonly protections: Protections,
  ) {}

  /** Returns the id once the audio is stored for good. Audio that is refused is never stored. */
  async receive(
    call: Call,
    {
      meetingId,
      studentId: focusId,
      requestId,
    }: { meetingId: string; studentId?: string; requestId?: string },
    body: AsyncIterable<Buffer>,
  ): Promise<string> {
    const teacherId = call.principal.id;
    call.about('Meeting', meetingId);
    const { classId, schoolId, expectedIds, enrolledIds } = await this.drafter.meeting(
      meetingId,
      teacherId,
      focusId,
    );
    if (!(await this.choices.enabledAt(schoolId))) {
      throw new AppError('FORBIDDEN', 'Voice logs are turned off at this school. You can still type.');
    }

    const bytes = await collect(body);
    // The log is unique on event id, so a repeated request can never be stored twice.
    const eventId = requestId && derivedId('recording', teacherId, meetingId, requestId);
    const earlier = eventId && (await this.recordings.startedBy(eventId));
    if (earlier) return earlier;

    const { contentType, durationMs, silent } = await readAudio(bytes);
    const noticeAccepted = await this.choices.noticeAccepted(teacherId);
    const retentionDays = await this.retention.chosenDays();
    const { id, size } = await this.blobs.write([bytes]);
    const data = create(RecordingReceivedSchema, {
      ...{
        id,
        meetingId,
        classId,
        schoolId,
        focusId,
        contentType,
        size,
        noticeAccepted,
        retentionDays,
        enrolledIds,
      },
      studentIds: expectedIds,
      durationMs: Math.round(durationMs),
    });
    // Silence is never sent on: a speech model answers it with invented words.
    const verdict = silent ? failed({ status: 'PENDING' }, Failure.NOTHING_HEARD) : [];
    try {
      await this.recordings.start(id, teacherId, [{ id: eventId, data }, ...verdict]);
    } catch (error) {
      const winner = eventId && codeOf(error) === 'CONFLICT' && (await this.recordings.startedBy(eventId));
      if (!winner) throw error;
      await this.blobs.destroy(id);
      return winner;
    }

    call.about('Recording', id);
    call.saw(expectedIds);
    if (!silent) this.jobs.add(TRANSCRIBE_JOB, id);
    return id;
  }

  async open(call: Call, id: string): Promise<Recording> {
    call.about('Recording', id);
    const recording = openedBy(isId(id) ? await this.recordings.load(id) : undefined, call.principal.id);
    call.saw(recording.studentIds);
    return recording;
  }

  async list(call: Call, { meetingId, unconfirmed, first, after }: ListArgs): Promise<Connection<Recording>> {
    const size = pageSize(first);
    const [recordedAt, id] = readCursor(after, timeAndId) ?? [];
    const rows = await this.prisma.recordingRow.findMany({
      where: {
        teacherId: call.principal.id,
        status: { not: 'DELETED' },
        ...(meetingId && { meetingId }),
        ...(unconfirmed && { confirmed: false }),
        ...(recordedAt && { OR: [{ recordedAt: { lt: recordedAt } }, { recordedAt, id: { lt: id } }] }),
      },
      orderBy: [{ recordedAt: 'desc' }, { id: 'desc' }],
      take: size + 1,
    });
    const recordings: Recording[] = [];
    for (const row of rows) recordings.push((await this.recordings.load(row.id)) as Recording);

    const page = toConnection(recordings, size, (recording) => [recording.recordedAt, recording.received.id]);
    call.saw(page.nodes.flatMap(({ studentIds }) => studentIds));
    return page;
  }

  async correct(call: Call, id: string, text: string): Promise<Recording> {
    const { received, teacherId } = await this.open(call, id);
    const meeting = await this.drafter.meeting(received.meetingId, teacherId, received.focusId);
    const { draft, namedIds } = await this.drafter.draft(text, meeting);
    const transcript = create(TranscriptSchema, { text, draft });
    await this.recordings.change(id, teacherId, (recording) => corrected(recording, transcript, namedIds));
    return this.open(call, id);
  }

  async delete(call: Call, id: string): Promise<void> {
    const recording = await this.open(call, id);
    if (await this.protections.holds({ id, studentIds: coveredBy(recording) }))
      throw new AppError('CONFLICT', 'A legal hold covers this recording, so it cannot be deleted.');
    await this.recordings.change(id, recording.teacherId, deleted);
    await this.purging.purge(id);
  }
}

async function collect(body: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge(MAX_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
