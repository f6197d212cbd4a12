import type { GatewayClient } from '@upheld/infra/client';
import { eventually } from '@upheld/platform/testing';
import { readFileSync } from 'node:fs';

export interface Draft {
  summary: string;
  author: string;
  model: string | null;
  modelWithheld: string | null;
  entries: {
    student: { id: string };
    absent: boolean;
    words: string;
    items: { outcome: string; quote: string; accommodation: { id: string; text: string } }[];
  }[];
  doubts: { message: string }[];
}

export interface Recording {
  status: string;
  waitingReason: string | null;
  failure: string | null;
  transcript: string | null;
  originalText: string | null;
  audioUrl: string | null;
  dailyLogId: string | null;
  studentIds: string[];
  draft: Draft | null;
}

const DRAFT = `{
  summary author model modelWithheld doubts { message }
  entries { student { id } absent words items { outcome quote accommodation { id text } } }
}`;
const RECORDING = `{
  status waitingReason failure transcript originalText audioUrl studentIds draft ${DRAFT} duration studentsAffected
  planTypes accommodationsUsed consentObtained retentionPeriod recordedAt scheduledDeletionAt lastAccessedAt dailyLogId
}`;

/** "Ana got her extended time and sat up front. Minh didn't want the notes. Zoë was out today." */
export const spokenNote = (): Buffer =>
  readFileSync(new URL('../../fixtures/voice/ana-minh-zoe.wav', import.meta.url));

/** 8 kHz, 16-bit mono silence. */
export function wavOf({ seconds }: { seconds: number }): Buffer {
  const wav = Buffer.alloc(44 + seconds * 16_000);
  wav.write('RIFF----WAVEfmt ');
  wav.writeUInt32LE(wav.length - 8, 4);
  [16, 0x1_0001, 8000, 16_000, 0x10_0002].forEach((value, index) => wav.writeUInt32LE(value, 16 + 4 * index));
  wav.write('data', 36);
  wav.writeUInt32LE(wav.length - 44, 40);
  return wav;
}

export async function record(
  teacher: GatewayClient,
  meeting: { id: string },
  audio: Buffer,
  requestId?: string,
): Promise<string> {
  const path = `/files/recordings?meetingId=${meeting.id}${requestId ? `&requestId=${requestId}` : ''}`;
  return (await teacher.post<{ id: string }>(path, new Blob([new Uint8Array(audio)]))).id;
}

export async function readRecording(teacher: GatewayClient, id: string): Promise<Recording> {
  const query = `query ($id: ID!) { recording(id: $id) ${RECORDING} }`;
  return (await teacher.graphql<{ recording: Recording }>(query, { id })).recording;
}

/** The deadline allows for a first download of the model. */
export const finished = (teacher: GatewayClient, id: string): Promise<Recording> =>
  eventually(async () => {
    const recording = await readRecording(teacher, id);
    if (['READY', 'FAILED'].includes(recording.status)) return recording;
    throw new Error(`The recording is ${recording.status}: ${recording.waitingReason}`);
  }, 280_000);

export async function correctTranscript(
  teacher: GatewayClient,
  id: string,
  text: string,
): Promise<Recording> {
  const query = `mutation ($id: ID!, $text: String!) { recording: correctTranscript(id: $id, text: $text) ${RECORDING} }`;
  return (await teacher.graphql<{ recording: Recording }>(query, { id, text })).recording;
}

export async function draftLog(
  teacher: GatewayClient,
  { id }: { id: string },
  text: string,
  studentId?: string,
): Promise<Draft> {
  const query = `mutation ($id: ID!, $text: String!, $studentId: ID) {
    draft: draftLog(meetingId: $id, text: $text, studentId: $studentId) ${DRAFT}
  }`;
  return (await teacher.graphql<{ draft: Draft }>(query, { id, text, studentId })).draft;
}
