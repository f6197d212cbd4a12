import type { Figures } from '../compliance/figures.ts';
import type { Applies, Outcome } from '../slots/item.ts';
import type { SlotStatus } from '../slots/slot-status.ts';

// All of this is plain JSON. Times are ISO 8601, with the school's offset.

export interface Person {
  /** A user's id, or `operator`. */
  id: string;
  name: string;
}

export interface Span {
  from: string;
  /** Included. Null if it has no end. */
  through: string | null;
}

export interface Accommodation {
  id: string;
  text: string;
  applies: Applies;
  /** Empty means all. */
  subjects: string[];
}

export interface FiledSchedule extends Span {
  /** With none the class was not placed, and did not meet. */
  days: string[];
  /** Both are empty for a class with no times of its own. */
  startTime: string;
  endTime: string;
  periods?: string[];
  cycleDays?: string[];
}

export interface FiledClass {
  id: string;
  name: string;
  subject: string | null;
  room: string | null;
  school: string;
  enrolled: Span[];
  schedules: FiledSchedule[];
  teachers: (Span & Person & { substitute: boolean })[];
  totals: Figures;
}

/** Weekdays on which a school that the student attended was closed. */
export interface FiledClosure {
  school: string;
  /** Such as Snow day, or Out of term. */
  name: string;
  from: string;
  through: string;
}

export interface FiledEntry {
  /** More than 1 is a correction. */
  version: number;
  author: Person;
  bySubstitute: boolean;
  recordedAt: string;
  /** By the clock of the author's device, if that said. */
  deviceTime?: string;
  absent: boolean;
  /** In the order of the slot's accommodations. Empty for an absence. */
  items: { accommodationId: string; outcome: Outcome; reason: string | null }[];
  note: string | null;
  /** Why it was written late, or corrected. */
  reason: string | null;
  additionalSupports: string[];
}

export interface FiledSlot {
  date: string;
  classId: string;
  /** The date's day in the school's rotation. */
  cycleDay: string | null;
  teachers: Person[];
  dueAt: string;
  status: SlotStatus;
  late: boolean;
  planTypes: string[];
  planVersionIds: string[];
  accommodations: Accommodation[];
  /** Oldest first. The last one counts. */
  entries: FiledEntry[];
}

export interface FiledFollowUp {
  id: string;
  issue: string;
  action: string;
  status: string;
  /** The meeting that it is about, if any. */
  meeting: { date: string; classId: string; className: string } | null;
  accommodations: string[];
  owner: Person;
  dueOn: string;
  note: string | null;
  openedBy: Person;
  openedAt: string;
  closedBy: Person | null;
  closedAt: string | null;
  resolution: string | null;
}

/** What the ledger holds of one student. */
export interface LedgerFile {
  student: { id: string; number: string; firstName: string; lastName: string; school: string };
  timeZone: string;
  /** Nothing was expected at the student's school before it. */
  ledgerOpensOn: string | null;
  asOf: string;
  totals: Figures;
  caseManagers: (Span & Person)[];
  classes: FiledClass[];
  closures: FiledClosure[];
  slots: FiledSlot[];
  /** Logged, and then taken away by a backdated change. They are in no total. */
  noLongerExpected: FiledSlot[];
  followUps: FiledFollowUp[];
  /** How many times another student's name or number was taken out. */
  redactions: number;
}
