import { useReactiveVar } from '@apollo/client/react';
import { useState } from 'react';
import type { MeetingFragment, SlotFragment } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { shortDay } from '../../ui/dates.ts';
import { TextField } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { count } from '../../ui/words.ts';
import { useOpenPanel } from '../logbook/panels.ts';
import { waitingSaves } from '../offline/outbox.ts';
import type { LogDraft } from '../quick-log/draft.ts';
import { reviewDraft } from '../quick-log/review.ts';
import { SaveNotice } from '../quick-log/save-notice.tsx';
import { type Saved, useSave } from '../quick-log/use-save.ts';
import { isWaiting, markedState, recordedState } from './cell-state.ts';
import { marked, type Quick } from './grid.ts';
import { WeekTable } from './week-table.tsx';

/** By meeting id. */
export type WeekDrafts = Record<string, LogDraft>;

interface ClassWeekProps {
  label: string;
  meetings: MeetingFragment[];
  drafts: WeekDrafts;
  onChange: (meetingId: string, change: (draft: LogDraft) => LogDraft) => void;
}

const Key = ({ children }: { children: string }) => (
  <kbd className="rounded-sm border bg-raised px-1.5 font-sans text-ink">{children}</kbd>
);

export function ClassWeek({ label, meetings, drafts, onChange }: ClassWeekProps) {
  const [open, saver, saves] = [useOpenPanel(), useSave(), useReactiveVar(waitingSaves)];
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);
  // A day's answer reaches the cache before its marks are cleared, and would look like a co-teacher's entry.
  const [saving, setSaving] = useState(false);

  const saveOf = ({ id }: MeetingFragment) => saves.find(({ input }) => input.meetingId === id);
  const markable = (meeting: MeetingFragment): SlotFragment[] =>
    meeting.canLog && !saving
      ? meeting.slots.filter((slot) => slot.version === 0 && !isWaiting(saveOf(meeting), slot))
      : [];
  const days = meetings
    .map((meeting) => ({ meeting, ...reviewDraft(drafts[meeting.id] ?? {}, meeting) }))
    .filter(({ changed }) => changed.length > 0);
  const clashing = saving ? [] : days.filter(({ conflicts }) => conflicts.length > 0);
  const marks = days.reduce((sum, { changed }) => sum + changed.length, 0);
  const needsReason = days.some(({ reasonFor }) => reasonFor);

  const mark = (meeting: MeetingFragment, slots: SlotFragment[], quick: Quick) =>
    !saving &&
    onChange(meeting.id, (draft) => slots.reduce((next, slot) => marked(next, slot, quick), draft));

  /** The marks move into the form, which is where anything but a plain day is written. */
  function openForm(meeting: MeetingFragment, studentId?: string): void {
    const entries = Object.entries(drafts[meeting.id] ?? {});
    const moves = ([id]: [string, unknown]): boolean => !studentId || id === studentId;
    const moved = entries.filter(moves);
    open({
      kind: 'log',
      meetingId: meeting.id,
      studentId,
      draft: moved.length > 0 ? Object.fromEntries(moved) : undefined,
    });
    onChange(meeting.id, () => Object.fromEntries(entries.filter((each) => !moves(each))));
    saver.dismissFailure();
  }

  async function save(): Promise<void> {
    setTried(true);
    if (needsReason && !reason.trim()) return;
    setSaving(true);
    const outcomes: Saved[] = [];
    for (const { meeting, changed, conflicts, reasonFor } of days) {
      const log = { meeting, entries: changed, shownIds: [], reason: reasonFor && reason.trim() };
      outcomes.push(conflicts.length > 0 ? 'failed' : await saver.save(log));
      if (outcomes.at(-1) === 'failed') break;
      onChange(meeting.id, () => ({}));
    }
    setSaving(false);
    if (outcomes.includes('failed')) return;
    setTried(false);
    toast({
      title: outcomes.includes('waiting') ? 'Kept on this device' : 'Week saved',
      description: `${count(marks, 'entry', 'entries')}.`,
    });
  }

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (marks > 0 && !saving) void save();
      }}
    >
      <p
        id="week-keys"
        className="flex flex-wrap gap-x-4 gap-y-1 text-[0.8125rem] text-muted pointer-coarse:hidden"
      >
        <span>Arrow keys move.</span>
        <span>
          <Key>P</Key> provided
        </span>
        <span>
          <Key>T</Key> provided, on a day with a test
        </span>
        <span>
          <Key>A</Key> absent
        </span>
        <span>
          <Key>Delete</Key> removes a mark
        </span>
        <span>
          <Key>Enter</Key> anything else
        </span>
      </p>
      <WeekTable
        {...{ label, meetings, markable }}
        stateOf={(meeting, slot) => {
          const entry = slot && drafts[meeting.id]?.[slot.student.id];
          return entry ? markedState(entry) : recordedState(meeting, slot, saveOf(meeting));
        }}
        onMark={(meeting, slot, quick) => mark(meeting, [slot], quick)}
        onMarkRest={(meeting) =>
          mark(
            meeting,
            markable(meeting).filter(({ student }) => !drafts[meeting.id]?.[student.id]),
            'provided',
          )
        }
        onOpen={(meeting, { student }) =>
          meeting.canLog
            ? openForm(meeting, student.id)
            : open({ kind: 'student', student, meetingId: meeting.id })
        }
      />
      {clashing.map(({ meeting }) => (
        <Notice
          key={meeting.id}
          tone="bad"
          title={`${shortDay(meeting.date)} changed while you were marking it`}
          action={<Button onClick={() => openForm(meeting)}>Resolve</Button>}
        >
          Choose what to keep. Your marks are still here.
        </Notice>
      ))}
      {clashing.length === 0 && (
        <SaveNotice state={saver.state} hasConflicts={false} onStopWaiting={saver.stopWaiting} />
      )}
      {needsReason && (
        <TextField
          label="Reason for logging more than five school days late"
          value={reason}
          error={tried && !reason.trim() ? 'Give a reason.' : undefined}
          onChange={(event) => setReason(event.target.value)}
        />
      )}
      <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2">
        <p className="mr-auto text-xs text-muted">
          “Provided” marks “as needed” items, and those for tests, as not applicable.
        </p>
        <p role="status" className="text-muted">
          {marks > 0 ? `${count(marks, 'entry', 'entries')} to save` : 'Nothing to save yet'}
        </p>
        {/* Not `disabled`, which would drop the keyboard's focus after a save. */}
        <Button
          type="submit"
          variant="primary"
          busy={saving}
          aria-disabled={marks === 0 || saving}
          className="aria-disabled:opacity-50"
        >
          Save Week
        </Button>
      </div>
    </form>
  );
}
