import { dateIn } from '@upheld/platform/core';
import type { Class, School, Student, Wordings } from '../roster/roster.ts';
import {
  byStartTime,
  dueAt,
  firstEntryNeedsReason,
  periodsOn,
  scheduleOn,
  timesOn,
} from '../slots/calendar.ts';
import type { Item, Outcome } from '../slots/item.ts';
import { slotStatus, type SlotStatus } from '../slots/slot-status.ts';
import { meetingId, type Author, type Entry, type Meeting, type Slot } from './meeting.ts';

// The schema's types. A field that is a function is worked out only if the query asks for it.

export interface ItemView {
  accommodation: Item & { text: string };
  outcome: Outcome | undefined;
  reason: string | undefined;
}

interface EntryView {
  version: number;
  author: Author;
  recordedAt: string;
  deviceTime: Entry['deviceTime'];
  absent: boolean;
  items(): ItemView[];
  accommodationsFollowed: boolean;
  note: string | undefined;
  reason: string | undefined;
  additionalSupports: string[];
}

interface SlotView {
  id: string;
  student: Student;
  status: SlotStatus;
  late: boolean;
  version: number;
  planTypes: string[];
  items(): ItemView[];
  entry(): EntryView | undefined;
  history(): EntryView[];
}

export interface MeetingView {
  id: string;
  date: string;
  class: Class;
  school: School;
  startTime: string;
  endTime: string;
  periods: string[];
  dueAt: Date;
  pastDue: boolean;
  canLog: boolean;
  firstEntryNeedsReason: boolean;
  enrolledCount: number;
  slots: SlotView[];
  noLongerExpected: SlotView[];
}

const { compare } = new Intl.Collator('en-US', { numeric: true });

const byName = ({ student: a }: Slot, { student: b }: Slot): number =>
  compare(a.lastName, b.lastName) ||
  compare(a.firstName, b.firstName) ||
  compare(a.studentNumber, b.studentNumber);

export const byTime = (a: MeetingView, b: MeetingView): number =>
  compare(a.date, b.date) || byStartTime(a, b) || compare(a.class.name, b.class.name) || compare(a.id, b.id);

export const itemsOf = (
  { itemSet, wordings }: { itemSet: { items: Item[] }; wordings: Wordings },
  entry: Pick<Entry, 'outcomes' | 'words'> | null | undefined,
): ItemView[] =>
  itemSet.items.map((item, index) => ({
    accommodation: { ...item, text: wordings[item.id] ?? '' },
    outcome: entry?.outcomes[index],
    reason: entry?.words?.itemReasons?.[item.id],
  }));

const entryView = (slot: Slot, entry: Entry): EntryView => ({
  version: entry.version,
  author: entry.author,
  recordedAt: entry.recordedAt,
  deviceTime: entry.deviceTime,
  absent: entry.absent,
  items: () => itemsOf(slot, entry),
  accommodationsFollowed: !entry.absent && !entry.outcomes.includes('NOT_PROVIDED'),
  note: entry.words?.note,
  reason: entry.words?.reason,
  additionalSupports: entry.words?.additionalSupports ?? [],
});

export function meetingView(meeting: Meeting, callerTeaches: boolean, now: Date): MeetingView {
  const { class: klass, date, enrolledCount } = meeting;
  const id = meetingId({ classId: klass.id, date });
  const today = dateIn(klass.school.timeZone, now);
  const due = dueAt(klass, date);
  const pastDue = now >= due;

  const slotView = (slot: Slot): SlotView => {
    const [first] = slot.entries;
    const latest = slot.entries.at(-1);
    return {
      id: `${id}_${slot.student.id}`,
      student: slot.student,
      status: slotStatus(latest, pastDue),
      late: first !== undefined && new Date(first.recordedAt) >= due,
      version: slot.entries.length,
      planTypes: slot.itemSet.planTypes,
      items: () => itemsOf(slot, latest),
      entry: () => latest && entryView(slot, latest),
      history: () => slot.entries.map((entry) => entryView(slot, entry)),
    };
  };

  const slots = meeting.slots.toSorted(byName);
  const { startTime, endTime } = timesOn(klass, date);
  return {
    id,
    date,
    class: klass,
    school: klass.school,
    startTime,
    endTime,
    periods: periodsOn(klass, date),
    dueAt: due,
    pastDue,
    canLog: callerTeaches && date <= today && scheduleOn(klass, date) !== undefined,
    firstEntryNeedsReason: firstEntryNeedsReason(klass.calendar, date, today),
    enrolledCount,
    slots: slots.filter((slot) => slot.expected).map(slotView),
    noLongerExpected: slots.filter((slot) => !slot.expected).map(slotView),
  };
}
