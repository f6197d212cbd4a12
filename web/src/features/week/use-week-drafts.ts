import { useEffect, useState } from 'react';
import { client } from '../../api/client.ts';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import type { LogDraft } from '../quick-log/draft.ts';
import type { WeekDrafts } from './class-week.tsx';

// Outside the page, so that a look at another screen loses no mark. They go when the user does.
let kept: WeekDrafts = {};
client.onClearStore(async () => (kept = {}));

type Change = (meetingId: string, change: (draft: LogDraft) => LogDraft) => void;

/** It holds no empty draft. */
export function useWeekDrafts(): [WeekDrafts, Change] {
  const [drafts, setDrafts] = useState(kept);
  useEffect(() => void (kept = drafts), [drafts]);
  useLeaveWarning(Object.keys(drafts).length > 0);

  const change: Change = (meetingId, next) =>
    setDrafts(({ [meetingId]: before = {}, ...others }) => {
      const after = next(before);
      return Object.keys(after).length > 0 ? { ...others, [meetingId]: after } : others;
    });
  return [drafts, change];
}
