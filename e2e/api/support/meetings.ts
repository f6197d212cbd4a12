import type { GatewayClient } from '@upheld/infra/client';
import { randomUUID } from 'node:crypto';
import { found } from './school.ts';

export type Outcome = 'PROVIDED' | 'REFUSED' | 'NOT_APPLICABLE' | 'NOT_PROVIDED';

export interface Entry {
  version: number;
  absent: boolean;
  accommodationsFollowed: boolean;
  note: string | null;
  reason: string | null;
  recordedAt: string;
  additionalSupports: string[];
  author: { id: string };
}

export interface Slot {
  status: string;
  late: boolean;
  version: number;
  planTypes: string[];
  student: { id: string; firstName: string };
  items: {
    outcome: Outcome | null;
    reason: string | null;
    accommodation: { id: string; text: string; applies: string };
  }[];
  entry: Entry | null;
  history: Entry[];
}

export interface Meeting {
  id: string;
  date: string;
  dueAt: string;
  canLog: boolean;
  pastDue: boolean;
  firstEntryNeedsReason: boolean;
  enrolledCount: number;
  class: { id: string; name: string };
  slots: Slot[];
  noLongerExpected: Slot[];
}

export interface EntryInput {
  studentId: string;
  version: number;
  absent?: boolean;
  note?: string;
  additionalSupports?: string[];
  items?: { accommodationId: string; outcome: Outcome; reason?: string }[];
}

const ENTRY =
  '{ version absent accommodationsFollowed note reason recordedAt additionalSupports author { id } }';
const SLOT = `{
  status late version planTypes student { id firstName }
  items { outcome reason accommodation { id text applies } } entry ${ENTRY} history ${ENTRY}
}`;
const MEETING = `{
  id date dueAt canLog pastDue firstEntryNeedsReason enrolledCount class { id name }
  slots ${SLOT} noLongerExpected ${SLOT}
}`;

export async function schedule(teacher: GatewayClient, date: string, through?: string): Promise<Meeting[]> {
  const query = `query ($date: Date!, $through: Date) { meetings: schedule(date: $date, through: $through) ${MEETING} }`;
  return (await teacher.graphql<{ meetings: Meeting[] }>(query, { date, through })).meetings;
}

export async function meetingOf(teacher: GatewayClient, className: string, date: string): Promise<Meeting> {
  const meetings = await schedule(teacher, date);
  return found(
    meetings.find((meeting) => meeting.class.name === className),
    `${className} on ${date}`,
  );
}

export async function reread(caller: GatewayClient, { id }: { id: string }): Promise<Meeting> {
  const query = `query ($id: ID!) { meeting(id: $id) ${MEETING} }`;
  return (await caller.graphql<{ meeting: Meeting }>(query, { id })).meeting;
}

export const slotOf = ({ slots }: Meeting, firstName: string): Slot =>
  found(
    slots.find(({ student }) => student.firstName === firstName),
    `${firstName}'s slot`,
  );

export const namesIn = (slots: Slot[]): string[] => slots.map(({ student }) => student.firstName);
export const wordingOf = ({ items }: Slot): string[] => items.map(({ accommodation }) => accommodation.text);

/** The outcomes go to the items in order, and the last one to all the rest. Each gets the reason that it needs. */
export function marked(slot: Slot, ...outcomes: Outcome[]): EntryInput {
  const items = slot.items.map(({ accommodation }, index) => {
    const outcome = outcomes[index] ?? outcomes.at(-1) ?? 'PROVIDED';
    const reason = outcome.startsWith('NOT_') ? 'A fire drill' : undefined;
    return { accommodationId: accommodation.id, outcome, reason };
  });
  return { studentId: slot.student.id, version: slot.version, items };
}

export const provided = (slot: Slot): EntryInput => marked(slot, 'PROVIDED');
export const absent = ({ student, version }: Slot): EntryInput => ({
  studentId: student.id,
  version,
  absent: true,
});

export async function save(
  teacher: GatewayClient,
  meeting: { id: string },
  entries: EntryInput[],
  {
    requestId = randomUUID(),
    ...rest
  }: {
    requestId?: string;
    reason?: string;
    recordingIds?: string[];
    deviceTime?: string;
    authorId?: string;
  } = {},
): Promise<Meeting> {
  const query = `mutation ($input: RecordLogInput!) { saved: recordLog(input: $input) ${MEETING} }`;
  const input = { requestId, meetingId: meeting.id, entries, ...rest };
  return (await teacher.graphql<{ saved: Meeting }>(query, { input })).saved;
}
