import type { MeetingFragment, SlotFragment, StudentNameFragment } from '../../generated/graphql.ts';
import { studentName } from '../ledger/vocabulary.ts';
import { discard, fill, type LogDraft, markAllProvided } from '../quick-log/draft.ts';

export interface Row {
  student: StudentNameFragment;
  /** One for each meeting. Undefined where the student is not expected. */
  slots: (SlotFragment | undefined)[];
}

export interface Place {
  row: number;
  column: number;
}

/** `assessed` also marks the accommodations that apply only to assessments. */
export type Quick = 'provided' | 'assessed' | 'absent' | 'clear';

export function rowsOf(meetings: MeetingFragment[]): Row[] {
  const students = new Map(
    meetings.flatMap(({ slots }) => slots.map(({ student }) => [student.id, student] as const)),
  );
  const listedAs = (student: StudentNameFragment): string => `${student.lastName} ${studentName(student)}`;
  return [...students.values()]
    .sort((a, b) => listedAs(a).localeCompare(listedAs(b)))
    .map((student) => ({
      student,
      slots: meetings.map(({ slots }) => slots.find((slot) => slot.student.id === student.id)),
    }));
}

/** Undefined for a key that moves nothing. It stops at the edges. */
export function moved({ row, column }: Place, key: string, last: Place): Place | undefined {
  const next = {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    Home: { row, column: 0 },
    End: { row, column: last.column },
    PageUp: { row: 0, column },
    PageDown: { row: last.row, column },
  }[key];
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return next && { row: within(next.row, last.row), column: within(next.column, last.column) };
}

/** An entry on record is corrected only in its own form, where the teacher sees what it replaces. */
export function marked(draft: LogDraft, slot: SlotFragment, quick: Quick): LogDraft {
  const blank = discard(draft, slot.student.id);
  if (quick === 'clear' || slot.version > 0) return blank;
  if (quick === 'absent') return fill(blank, slot, { absent: true, absentBy: 'teacher' });
  return markAllProvided(blank, [slot], quick === 'assessed');
}
