import type {
  Applies,
  EntryFragment,
  ItemFragment,
  MeetingFragment,
  SlotFragment,
} from '../../generated/graphql.ts';

// Ledger records for unit tests.

export function item(
  id: string,
  applies: Applies = 'DAILY',
  outcome: ItemFragment['outcome'] = null,
): ItemFragment {
  return { accommodation: { id, text: id, applies }, outcome, reason: null };
}

export function slot(name: string, items: ItemFragment[] = [item('seating')]): SlotFragment {
  const student = { id: name, studentNumber: '1', firstName: name, lastName: 'Example' };
  return {
    id: `slot-${name}`,
    status: 'OPEN',
    late: false,
    version: 0,
    planTypes: ['IEP'],
    student,
    items,
    history: [],
  };
}

/** With one more entry, in which everything was provided unless `changes` say otherwise. */
export function logged(before: SlotFragment, changes: Partial<EntryFragment> = {}): SlotFragment {
  const entry: EntryFragment = {
    version: before.version + 1,
    author: { id: 'sam', firstName: 'Sam', lastName: 'Example' },
    recordedAt: '2026-11-02T15:00:00Z',
    deviceTime: null,
    absent: false,
    note: null,
    reason: null,
    additionalSupports: [],
    items: before.items.map((each) => ({ ...each, outcome: 'PROVIDED' })),
    ...changes,
  };
  return { ...before, status: 'COMPLIANT', version: entry.version, history: [...before.history, entry] };
}

export function meeting(slots: SlotFragment[], changes: Partial<MeetingFragment> = {}): MeetingFragment {
  return {
    id: 'algebra_2026-11-02',
    date: '2026-11-02',
    startTime: '08:00',
    endTime: '08:50',
    periods: [],
    pastDue: false,
    canLog: true,
    firstEntryNeedsReason: false,
    enrolledCount: 20,
    class: { id: 'algebra', name: 'Algebra I', subject: null, room: null },
    school: { id: 'school', timeZone: 'America/Chicago' },
    slots,
    noLongerExpected: [],
    ...changes,
  };
}
