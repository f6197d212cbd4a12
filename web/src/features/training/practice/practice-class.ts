import type {
  Applies,
  DraftFragment,
  EntryFragment,
  EntryInput,
  MeetingFragment,
  SlotFragment,
  SlotStatus,
} from '../../../generated/graphql.ts';

// No id here is one that the server would accept.
export const MEETING_ID = 'practice-meeting';
export const [MAYA, LEO, PRIYA] = ['practice-maya', 'practice-leo', 'practice-priya'] as const;

/** The cache files a record by its type's name, which the generated types leave out. */
export const typed = <Fields extends object>(__typename: string, fields: Fields): Fields => ({
  __typename,
  ...fields,
});

const accommodation = (id: string, text: string, applies: Applies = 'DAILY') =>
  typed('Accommodation', { id: `practice-${id}`, text, applies });

export const SEATING = accommodation('seating', 'Preferential seating');
export const TIME = accommodation('time', 'Extended time on tests', 'ASSESSMENTS');
export const NOTES = accommodation('notes', 'Copy of class notes');
export const BREAKS = accommodation('breaks', 'Movement breaks');
const ALOUD = accommodation('aloud', 'Directions read aloud');

function slot(id: string, name: string, planType: string, plan: (typeof SEATING)[]): SlotFragment {
  return typed('Slot', {
    id: `${id}-slot`,
    status: 'OPEN' as const,
    late: false,
    version: 0,
    planTypes: [planType],
    student: typed('Student', { id, studentNumber: id, firstName: name, lastName: 'Sample' }),
    items: plan.map((each) => typed('Item', { accommodation: each, outcome: null, reason: null })),
    history: [],
  });
}

export function practiceMeeting(date: string, timeZone: string): MeetingFragment {
  return typed('Meeting', {
    id: MEETING_ID,
    date,
    startTime: '09:00',
    endTime: '09:50',
    periods: [],
    pastDue: false,
    canLog: true,
    firstEntryNeedsReason: false,
    enrolledCount: 24,
    class: typed('Class', { id: 'practice-class', name: 'Practice Class', subject: null, room: null }),
    school: typed('School', { id: 'practice-school', timeZone }),
    slots: [
      slot(LEO, 'Leo', '504', [NOTES, BREAKS]),
      slot(MAYA, 'Maya', 'IEP', [SEATING, TIME]),
      slot(PRIYA, 'Priya', 'IEP', [ALOUD]),
    ],
    noLongerExpected: [],
  });
}

function statusOf({ absent, items }: EntryFragment): SlotStatus {
  if (absent || items.every(({ outcome }) => outcome === 'NOT_APPLICABLE')) return 'EXCUSED';
  return items.some(({ outcome }) => outcome === 'NOT_PROVIDED') ? 'NON_COMPLIANT' : 'COMPLIANT';
}

type Signature = Pick<EntryFragment, 'author' | 'recordedAt'>;

function withEntry(before: SlotFragment, input: EntryInput, signature: Signature): SlotFragment {
  const entry: EntryFragment = typed('Entry', {
    ...signature,
    deviceTime: null,
    version: before.version + 1,
    absent: input.absent ?? false,
    note: input.note ?? null,
    reason: null,
    additionalSupports: input.additionalSupports ?? [],
    items: before.items.flatMap((item) => {
      const given = input.items?.find(({ accommodationId }) => accommodationId === item.accommodation.id);
      return given ? { ...item, outcome: given.outcome, reason: given.reason ?? null } : [];
    }),
  });
  return { ...before, status: statusOf(entry), version: entry.version, history: [...before.history, entry] };
}

/** The meeting as the ledger would give it after this save. */
export function withEntries(
  meeting: MeetingFragment,
  entries: EntryInput[],
  signature: Signature,
): MeetingFragment {
  const slots = meeting.slots.map((each) => {
    const input = entries.find(({ studentId }) => studentId === each.student.id);
    return input ? withEntry(each, input, signature) : each;
  });
  return { ...meeting, slots };
}

const ofMaya = 'Maya sat up front and got extended time on the quiz.';
const ofLeo = 'Leo didn’t want the notes.';
const ofPriya = 'Priya was out.';

export const SAMPLE_WORDS = [ofMaya, ofLeo, ofPriya].join(' ');

/** It says nothing of Leo's breaks, so that the teacher has a blank to answer. */
export const sampleDraft: DraftFragment = {
  summary: '',
  author: 'RULES',
  model: null,
  modelWithheld: null,
  doubts: [],
  entries: [
    {
      student: { id: MAYA },
      absent: false,
      words: ofMaya,
      items: [
        { accommodation: SEATING, outcome: 'PROVIDED', reason: null, quote: 'sat up front' },
        { accommodation: TIME, outcome: 'PROVIDED', reason: null, quote: 'got extended time on the quiz' },
      ],
    },
    {
      student: { id: LEO },
      absent: false,
      words: ofLeo,
      items: [{ accommodation: NOTES, outcome: 'REFUSED', reason: null, quote: 'didn’t want the notes' }],
    },
    { student: { id: PRIYA }, absent: true, words: ofPriya, items: [] },
  ],
};
