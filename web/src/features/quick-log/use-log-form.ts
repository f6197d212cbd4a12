import { useState } from 'react';
import type { DraftFragment, MeetingFragment, SlotFragment } from '../../generated/graphql.ts';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import type { LogDraft } from './draft.ts';
import { reviewDraft } from './review.ts';
import { confirmedHere } from '../voice/confirmed.ts';
import { applySuggestion, recordingIdsOf, type Suggestions } from './suggestion.ts';
import { type Saved, useSave } from './use-save.ts';

export type LogFormState = ReturnType<typeof useLogForm>;

/** All that the teacher has put in the form. */
export interface LogContent {
  draft: LogDraft;
  suggestions: Suggestions;
  reason: string;
}

export function useLogForm(meeting: MeetingFragment, initial: () => LogContent, noteRequired: boolean) {
  const [first] = useState(initial);
  const [draft, setDraft] = useState(first.draft);
  const [suggestions, setSuggestions] = useState(first.suggestions);
  const [reason, setReason] = useState(first.reason);
  // Problems show only after a first try, and each further try points at them again.
  const [refusals, setRefusals] = useState(0);
  // The answer reaches the cache before the draft is cleared, and would look like a co-teacher's entry.
  const [sent, setSent] = useState<MeetingFragment | null>(null);
  const saver = useSave();

  const shown = sent ?? meeting;
  const review = reviewDraft(draft, shown, { noteRequired });
  const dirty = review.changed.length > 0;
  const lacksReason = review.reasonFor !== null && reason.trim() === '';
  const incomplete = lacksReason || Object.keys(review.problems).length > 0;

  useLeaveWarning(dirty);

  /** Fills the form for `slots` from a draft, in place of that source's last. Null only takes that back. */
  const suggest = (source: string, suggestion: DraftFragment | null, slots: SlotFragment[]): void => {
    setDraft((current) => applySuggestion(current, slots, source, suggestion));
    setSuggestions(({ [source]: _replaced, ...rest }) =>
      suggestion ? { ...rest, [source]: suggestion } : rest,
    );
  };

  const submit = async (): Promise<Saved> => {
    if (!dirty) return 'saved';
    if (!incomplete && review.conflicts.length === 0) {
      setSent(meeting);
      const recordingIds = recordingIdsOf(suggestions);
      const saved = await saver.save({
        meeting,
        shownIds: Object.keys(first.draft),
        reason: review.reasonFor ? reason.trim() : null,
        entries: review.changed,
        recordingIds,
      });
      setSent(null);
      if (saved !== 'failed') {
        confirmedHere([...confirmedHere(), ...recordingIds]);
        setDraft({});
        setSuggestions({});
        return saved;
      }
    }
    setRefusals((count) => count + 1);
    return 'failed';
  };

  const showProblems = refusals > 0;
  return {
    meeting: shown,
    draft,
    setDraft,
    suggestions,
    suggest,
    reason,
    setReason,
    review,
    dirty,
    untouched: draft === first.draft && reason === first.reason,
    refusals,
    incomplete: showProblems && incomplete,
    problems: showProblems ? review.problems : {},
    reasonError: showProblems && lacksReason ? 'Give a reason.' : undefined,
    sending: sent !== null,
    saver,
    submit,
  };
}
