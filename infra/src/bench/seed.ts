import { instantAt } from '@upheld/platform/core';
import { randomUUID } from 'node:crypto';
import pMap from 'p-map';
import { setInstallationClock } from '../client/clock.ts';
import { GatewayClient } from '../client/gateway-client.ts';
import { importFiles } from '../client/imports.ts';
import { setPassword } from '../client/users.ts';
import type { Installation } from '../installation/installation.ts';
import { rosterFiles, teacherEmail } from './roster.ts';

/** One request that logs a whole class for the first time. */
export interface Save {
  teacherId: string;
  /** The teacher's session. */
  credentials: Record<string, string>;
  requestId: string;
  slots: number;
  body: Buffer;
}

interface Meeting {
  class: { id: string };
  slots: { student: { id: string }; items: { accommodation: { id: string } }[] }[];
}

// It is logged on its Friday, when no first entry needs a reason.
export const FRIDAY = '2026-09-18';
const MONDAY = '2026-09-14';
const WEEK = [MONDAY, '2026-09-15', '2026-09-16', '2026-09-17', FRIDAY];
const MAX_TEACHERS = 80;

const SCHEDULE = `query BenchSchedule($date: Date!) {
  schedule(date: $date) { class { id } slots { student { id } items { accommodation { id } } } }
}`;
export const RECORD_LOG = `mutation RecordLog($input: RecordLogInput!) {
  recordLog(input: $input) { id slots { status version student { id } } }
}`;

function saveOf(meeting: Meeting, date: string): Pick<Save, 'requestId' | 'slots' | 'body'> {
  const entries = meeting.slots.map(({ student, items }) => ({
    studentId: student.id,
    version: 0,
    items: items.map(({ accommodation }) => ({ accommodationId: accommodation.id, outcome: 'PROVIDED' })),
  }));
  const input = { requestId: randomUUID(), meetingId: `${meeting.class.id}_${date}`, entries };
  return {
    requestId: input.requestId,
    slots: entries.length,
    body: Buffer.from(JSON.stringify({ query: RECORD_LOG, variables: { input } })),
  };
}

/** Imports a roster into an empty installation, signs its teachers in, and gives `count` saves that are still to be made. */
export async function seed(installation: Installation, count: number): Promise<Save[]> {
  const classes = Math.ceil(count / WEEK.length);
  const teachers = Math.min(MAX_TEACHERS, classes);
  const operator = GatewayClient.operator(installation);
  setInstallationClock(installation, instantAt(installation.timeZone, FRIDAY, '15:00'));
  await importFiles(operator, rosterFiles({ classes, teachers }, MONDAY), { asOf: MONDAY });

  const password = randomUUID();
  const timetables = await pMap(
    Array.from({ length: teachers }, (_, index) => teacherEmail(index)),
    async (email) => {
      const { id: teacherId } = await setPassword(operator, email, password);
      const client = await GatewayClient.signIn(installation.url, email, password);
      const { schedule } = await client.graphql<{ schedule: Meeting[] }>(SCHEDULE, { date: FRIDAY });
      return schedule.map((meeting, period) => ({
        teacherId,
        credentials: client.credentials(),
        meeting,
        period,
      }));
    },
    { concurrency: 4 },
  );

  // By period, so that the saves under way at one moment are those of different teachers.
  const day = timetables.flat().toSorted((a, b) => a.period - b.period);
  return WEEK.flatMap((date) =>
    day.map(({ teacherId, credentials, meeting }) => ({ teacherId, credentials, ...saveOf(meeting, date) })),
  ).slice(0, count);
}
