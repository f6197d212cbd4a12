import type { EntryInput, RecordLogInput } from '../../generated/graphql.ts';
import type { EntryDraft, LogDraft } from '../quick-log/draft.ts';

/**
 * A save as the device keeps it. Every later release must be able to send it, so it holds the public input of
 * `recordLog` and none of the form's own state.
 */
export interface WaitingSave {
  input: RecordLogInput & { entries: EntryInput[] };
  className: string;
  date: string;
  /** By student id: each slot as the teacher saw it. */
  seen: Record<string, EntryDraft['seen']>;
  /** The server's refusal. The save is not sent again until the teacher has looked at it. */
  problem?: string;
}

/** A class has one waiting save. The later takes over the earlier's entries, but for the students whom its form showed. */
export function merged(
  earlier: WaitingSave | undefined,
  later: WaitingSave,
  shownIds: string[],
): WaitingSave {
  if (!earlier) return later;
  const replaced = new Set([...shownIds, ...Object.keys(later.seen)]);
  const kept = earlier.input.entries.filter(({ studentId }) => !replaced.has(studentId));
  const recordingIds = [earlier, later].flatMap(({ input }) => input.recordingIds ?? []);
  return {
    ...later,
    seen: { ...earlier.seen, ...later.seen },
    input: {
      ...later.input,
      reason: later.input.reason ?? earlier.input.reason,
      entries: [...kept, ...later.input.entries],
      recordingIds: [...new Set(recordingIds)],
    },
  };
}

/** Puts it back in the form, where it is held against the meeting as that now stands. */
export function draftOf({ input, seen }: WaitingSave): LogDraft {
  return Object.fromEntries(
    input.entries.flatMap(({ studentId, absent, note, items, additionalSupports }) => {
      const marks = (items ?? []).map(({ accommodationId, outcome, reason }) => [
        accommodationId,
        { outcome, reason: reason ?? '' },
      ]);
      const slot = seen[studentId];
      if (!slot) return [];
      const entry = {
        seen: slot,
        absent: absent ?? false,
        note: note ?? '',
        marks: Object.fromEntries(marks),
        additionalSupports: additionalSupports ?? [],
      };
      return [[studentId, entry]];
    }),
  );
}
