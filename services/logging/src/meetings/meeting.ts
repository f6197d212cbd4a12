import type { Class, ClassInCalendar, Student, Wordings } from '../roster/roster.ts';
import { scheduleOn } from '../slots/calendar.ts';
import type { ItemSet, Outcome } from '../slots/item.ts';

/** The part of an entry that is sealed in its event. */
export interface Words {
  note?: string;
  /** Why it was written late, or corrected. */
  reason?: string;
  /** By accommodation id. */
  itemReasons?: Record<string, string>;
  additionalSupports?: string[];
}

export interface Attestation {
  studentId: string;
  version: number;
  absent: boolean;
  /** In the order of the slot's items. Empty when the student was absent. */
  outcomes: Outcome[];
  words: Words | null;
}

export interface Author {
  id: string;
  firstName: string;
  lastName: string;
}

export interface Entry extends Omit<Attestation, 'studentId'> {
  author: Author;
  bySubstitute: boolean;
  /** ISO 8601. */
  recordedAt: string;
  deviceTime?: string | null | undefined;
}

export interface Slot {
  student: Student;
  wordings: Wordings;
  itemSet: ItemSet;
  expected: boolean;
  /** Oldest first. Their number is the slot's version. */
  entries: Entry[];
}

export interface Meeting {
  class: ClassInCalendar;
  date: string;
  /** Those who may log it now. */
  teacherIds: string[];
  enrolledCount: number;
  slots: Slot[];
}

/** As a query gives it, before its calendar is joined. */
export type Stored<Whole extends Meeting> = Omit<Whole, 'class'> & { class: Class };

export interface MeetingKey {
  classId: string;
  date: string;
}

export const meetingId = ({ classId, date }: MeetingKey): string => `${classId}_${date}`;

/** True also of one that a backdated change took away, if it has entries. */
export const takesPlace = (meeting: Meeting): boolean =>
  meeting.slots.length > 0 || scheduleOn(meeting.class, meeting.date) !== undefined;

export const nameOf = ({ firstName, lastName, studentNumber }: Student): string =>
  `${firstName} ${lastName}`.trim() || `Student ${studentNumber}`;
