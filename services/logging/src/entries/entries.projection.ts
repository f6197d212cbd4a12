import { Injectable, type OnModuleInit } from '@nestjs/common';
import { eventsOfType, ReadModels, type Sql, type StoredEvent } from '@upheld/platform';
import { MeetingLoggedSchema } from '@upheld/proto/logging/v1/logging';
import { NO_CALENDAR } from '../calendars/school-calendar.ts';
import { schoolsInCalendars } from '../calendars/school-changes.ts';
import { dueAt } from '../slots/calendar.ts';
import { recomputeSchools, storeItemSets } from '../slots/recompute.ts';
import { resultOf } from '../slots/slot-status.ts';
import { attestedIn } from './meeting-logged.ts';

/** Remakes entries and slots in a rebuild. A live save writes them in its own statement. */
@Injectable()
export class EntriesProjection implements OnModuleInit {
  constructor(private readonly readModels: ReadModels) {}

  onModuleInit(): void {
    this.readModels.register({
      tables: ['entries', 'slots'],
      apply: replay,
      afterReplay: async (tx) => recomputeSchools(tx, [...(await schoolsInCalendars(tx)).keys()]),
    });
  }
}

const UNKNOWN_SCHOOL = { school: { timeZone: 'UTC' }, calendar: NO_CALENDAR };

async function replay(tx: Sql, events: readonly StoredEvent[]): Promise<void> {
  const logged = eventsOfType(events, MeetingLoggedSchema).flatMap((event) =>
    attestedIn(event).map((entry) => {
      const key = { class_id: event.data.classId, date: event.data.date, student_id: entry.studentId };
      return { event, entry, key };
    }),
  );
  if (logged.length === 0) return;

  await storeItemSets(
    tx,
    logged.map(({ entry }) => entry.itemSet),
  );
  await tx.insert(
    'entries',
    logged.map(({ event, entry: { version, absent, outcomes, words }, key }) => {
      return {
        ...key,
        version,
        absent,
        outcomes,
        words,
        author_id: event.actor,
        recorded_at: event.at,
        by_substitute: event.data.bySubstitute,
        device_time: event.data.deviceTime ?? null,
      };
    }),
  );

  const schools = await schoolsInCalendars(tx);
  const firsts = logged.filter(({ entry }) => entry.version === 1);
  await tx.insert(
    'slots',
    firsts.map(({ event: { data, at }, entry, key }) => ({
      ...key,
      school_id: data.schoolId,
      due_at: dueAt(schools.get(data.schoolId) ?? UNKNOWN_SCHOOL, data.date),
      item_set_id: entry.itemSet.id,
      plan_types: entry.itemSet.planTypes,
      // The recomputing that follows the replay says which are expected.
      expected: false,
      version: 1,
      result: resultOf(entry),
      first_entry_at: at,
    })),
  );

  const corrections = logged.filter(({ entry }) => entry.version > 1);
  await tx.query(
    `UPDATE slots SET version = latest.version, result = latest.result
     FROM (SELECT DISTINCT ON (class_id, date, student_id) * FROM json_populate_recordset(NULL::slots, $1)
           ORDER BY class_id, date, student_id, version DESC) latest
     WHERE (slots.class_id, slots.date, slots.student_id) = (latest.class_id, latest.date, latest.student_id)`,
    [
      JSON.stringify(
        corrections.map(({ entry, key }) => ({ ...key, version: entry.version, result: resultOf(entry) })),
      ),
    ],
  );
}
