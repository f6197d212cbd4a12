import { Check, CheckCheck, CircleAlert, CloudUpload, type LucideIcon, Minus, UserX } from 'lucide-react';
import type { MeetingFragment, SlotFragment } from '../../generated/graphql.ts';
import type { Tone } from '../../ui/tone.ts';
import { statuses } from '../ledger/badges.tsx';
import { latestEntry } from '../ledger/progress.ts';
import type { WaitingSave } from '../offline/waiting-save.ts';
import type { EntryDraft } from '../quick-log/draft.ts';

export interface CellState {
  label: string;
  tone: Tone;
  icon: LucideIcon;
  /** Marked in the grid, and not saved. */
  unsaved?: boolean;
}

export const isWaiting = (save: WaitingSave | undefined, { student }: SlotFragment): boolean =>
  save?.input.entries.some(({ studentId }) => studentId === student.id) ?? false;

/** What is on record, or waits to be. */
export function recordedState(
  meeting: MeetingFragment,
  slot: SlotFragment | undefined,
  save?: WaitingSave,
): CellState {
  if (!slot) return { label: 'Not expected', tone: 'neutral', icon: Minus };
  if (isWaiting(save, slot))
    return save?.problem
      ? { label: 'Needs attention', tone: 'bad', icon: CircleAlert }
      : { label: 'Waiting', tone: 'info', icon: CloudUpload };
  if (latestEntry(slot)?.absent) return { ...statuses.EXCUSED, label: 'Absent' };
  return slot.status === 'OPEN' && !meeting.canLog
    ? { ...statuses.OPEN, label: 'To come' }
    : statuses[slot.status];
}

export function markedState({ absent, marks, seen }: EntryDraft): CellState {
  if (absent) return { label: 'Absent', tone: 'info', icon: UserX, unsaved: true };
  const assessed = seen.items.some(
    ({ accommodation: { id, applies } }) => applies === 'ASSESSMENTS' && marks[id]?.outcome === 'PROVIDED',
  );
  return {
    label: assessed ? 'Provided, test' : 'Provided',
    tone: 'good',
    icon: assessed ? CheckCheck : Check,
    unsaved: true,
  };
}
