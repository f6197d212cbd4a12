import { create } from '@bufbuild/protobuf';
import { sealedPart, type NewEvent, type StoredEvent } from '@upheld/platform';
import {
  EntryDetailsSchema,
  MeetingLoggedSchema,
  Outcome as OutcomeCode,
  type MeetingLogged,
} from '@upheld/proto/logging/v1/logging';
import { Applies as AppliesCode } from '@upheld/proto/rostering/v1/rostering';
import type { Attestation, Meeting, Slot } from '../meetings/meeting.ts';
import { itemOf } from '../roster/records.ts';
import { itemSetOf, type ItemSet, type Outcome } from '../slots/item.ts';
import { compactWords } from './meeting.decider.ts';

export const slotOf = ({ slots }: Meeting, { studentId }: Attestation): Slot =>
  slots.find(({ student }) => student.id === studentId) as Slot;

/** The event carries the items too, so that an entry stays judged by the plan that it was made under. */
export function meetingLogged(
  meeting: Meeting & { bySubstitute: boolean },
  attested: readonly Attestation[],
  { recordingIds, deviceTime }: { recordingIds?: string[] | null; deviceTime?: string | null },
): Pick<NewEvent, 'data' | 'sealed'> {
  const entries = attested.map((attestation) => {
    const { studentId, version, absent, outcomes } = attestation;
    const { items, planTypes, planVersionIds } = slotOf(meeting, attestation).itemSet;
    const judged = items.map(({ id, applies, subjects }, index) => ({
      accommodationId: id,
      applies: AppliesCode[applies],
      subjects,
      outcome: OutcomeCode[outcomes[index] ?? 'UNSPECIFIED'],
    }));
    return { studentId, version, absent, planTypes, planVersionIds, items: judged };
  });
  const { class: klass, date, bySubstitute } = meeting;
  return {
    data: create(MeetingLoggedSchema, {
      classId: klass.id,
      schoolId: klass.school.id,
      date,
      entries,
      recordingIds: recordingIds ?? [],
      deviceTime: deviceTime ?? undefined,
      bySubstitute,
    }),
    sealed: Object.fromEntries(
      attested.flatMap(({ studentId, words }) =>
        words ? [[studentId, create(EntryDetailsSchema, words)]] : [],
      ),
    ),
  };
}

export const attestedIn = (event: StoredEvent<MeetingLogged>): (Attestation & { itemSet: ItemSet })[] =>
  event.data.entries.map(({ studentId, version, absent, items, planTypes, planVersionIds }) => ({
    studentId,
    version,
    absent,
    outcomes: absent ? [] : items.map(({ outcome }) => OutcomeCode[outcome] as Outcome),
    words: compactWords(sealedPart(event, studentId, EntryDetailsSchema) ?? {}),
    itemSet: itemSetOf(items.map(itemOf), planTypes, planVersionIds),
  }));
