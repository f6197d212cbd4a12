import { create, isMessage, type Message } from '@bufbuild/protobuf';
import type { StoredEvent } from '@upheld/platform';
import { AppError } from '@upheld/platform/core';
import {
  RecordingConfirmedSchema,
  RecordingDeletedSchema,
  RecordingFailedSchema,
  RecordingPurgedSchema,
  RecordingReceivedSchema,
  RecordingTranscribedSchema,
  type Failure,
  type RecordingReceived,
  type Transcript,
} from '@upheld/proto/transcription/v1/transcription';

export interface Recording {
  received: RecordingReceived;
  version: number;
  teacherId: string;
  recordedAt: Date;
  status: 'PENDING' | 'READY' | 'FAILED' | 'DELETED';
  /** Everyone whom it may speak of. */
  studentIds: string[];
  failure?: Failure;
  /** The latest. */
  transcript?: Transcript;
  /** As the speech model wrote it. */
  originalText?: string;
  confirmed?: { requestId: string; at: Date };
  /** Nothing that should be gone is left. */
  purged: boolean;
}

/** An event, with the transcript to seal beside it. */
export interface Change {
  /** Given where a repeated request must not store the event twice. */
  id?: string;
  data: Message;
  transcript?: Transcript;
}

export function evolve(
  before: Recording | undefined,
  { data, sealed, version, actor, at }: Pick<StoredEvent, 'data' | 'sealed' | 'version' | 'actor' | 'at'>,
): Recording | undefined {
  if (isMessage(data, RecordingReceivedSchema)) {
    const { studentIds } = data;
    return {
      received: data,
      version,
      teacherId: actor,
      recordedAt: at,
      status: 'PENDING',
      studentIds,
      purged: false,
    };
  }
  if (!before) return undefined;

  const recording = { ...before, version };
  if (isMessage(data, RecordingTranscribedSchema)) {
    const [transcript] = Object.values(sealed) as Transcript[];
    return {
      ...recording,
      status: 'READY',
      failure: undefined,
      transcript,
      originalText: data.corrected ? before.originalText : transcript?.text,
      studentIds: [...new Set([...before.studentIds, ...data.namedIds])],
    };
  }
  if (isMessage(data, RecordingFailedSchema))
    return { ...recording, status: 'FAILED', failure: data.failure };
  if (isMessage(data, RecordingConfirmedSchema))
    return { ...recording, confirmed: { requestId: data.requestId, at } };
  if (isMessage(data, RecordingDeletedSchema)) return { ...recording, status: 'DELETED', purged: false };
  if (isMessage(data, RecordingPurgedSchema)) return { ...recording, purged: true };
  return recording;
}

/** Those whose hold keeps it, and whose erasure destroys it. */
export const coveredBy = ({ studentIds, received, originalText }: Recording): string[] =>
  originalText === undefined ? [...new Set([...studentIds, ...received.enrolledIds])] : studentIds;

export const noSuchRecording = (): AppError => new AppError('NOT_FOUND', 'There is no such recording.');

/** It speaks of several children in one breath, so nobody but its teacher opens it. */
export function openedBy(recording: Recording | undefined, userId: string): Recording {
  if (!recording || recording.status === 'DELETED') throw noSuchRecording();
  if (recording.teacherId !== userId)
    throw new AppError('FORBIDDEN', 'A recording opens only for its teacher.');
  return recording;
}

// The speech job can run twice, or end after the teacher has deleted the recording. Then it changes nothing.

export const transcribed = ({ status }: Recording, transcript: Transcript, namedIds: string[]): Change[] =>
  status === 'PENDING' ? [{ data: create(RecordingTranscribedSchema, { namedIds }), transcript }] : [];

export const failed = ({ status }: Pick<Recording, 'status'>, failure: Failure): Change[] =>
  status === 'PENDING' ? [{ data: create(RecordingFailedSchema, { failure }) }] : [];

export function corrected({ status }: Recording, transcript: Transcript, namedIds: string[]): Change[] {
  if (status === 'DELETED') throw noSuchRecording();
  if (status === 'PENDING') throw new AppError('CONFLICT', 'This recording has not been transcribed yet.');
  return [{ data: create(RecordingTranscribedSchema, { namedIds, corrected: true }), transcript }];
}

/** A save can name any id, so it counts only if it is this teacher's, for this meeting. */
export function confirmed(
  recording: Recording,
  save: { actor: string; meetingId: string; requestId: string },
): Change[] {
  const theirs = recording.teacherId === save.actor && recording.received.meetingId === save.meetingId;
  return theirs && !recording.confirmed
    ? [{ data: create(RecordingConfirmedSchema, { requestId: save.requestId }) }]
    : [];
}

export const deleted = ({ status }: Recording): Change[] =>
  status === 'DELETED' ? [] : [{ data: create(RecordingDeletedSchema) }];
