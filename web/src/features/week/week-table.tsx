import clsx from 'clsx';
import { type KeyboardEvent, useRef, useState } from 'react';
import type { MeetingFragment, SlotFragment } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { shortDay } from '../../ui/dates.ts';
import { toneSurface, toneText } from '../../ui/tone.ts';
import { studentName } from '../ledger/vocabulary.ts';
import type { CellState } from './cell-state.ts';
import { moved, type Place, type Quick, rowsOf } from './grid.ts';

const QUICK_KEYS: Record<string, Quick> = {
  p: 'provided',
  t: 'assessed',
  a: 'absent',
  backspace: 'clear',
  delete: 'clear',
};

interface WeekTableProps {
  label: string;
  meetings: MeetingFragment[];
  stateOf: (meeting: MeetingFragment, slot: SlotFragment | undefined) => CellState;
  /** The slots that a key may mark. */
  markable: (meeting: MeetingFragment) => SlotFragment[];
  onMark: (meeting: MeetingFragment, slot: SlotFragment, quick: Quick) => void;
  onMarkRest: (meeting: MeetingFragment) => void;
  onOpen: (meeting: MeetingFragment, slot: SlotFragment) => void;
}

export function WeekTable({
  label,
  meetings,
  stateOf,
  markable,
  onMark,
  onMarkRest,
  onOpen,
}: WeekTableProps) {
  const rows = rowsOf(meetings);
  const last = { row: rows.length - 1, column: meetings.length - 1 };
  const [chosen, setChosen] = useState<Place>({
    row: 0,
    column: Math.max(
      0,
      meetings.findIndex((meeting) => markable(meeting).length > 0),
    ),
  });
  const active = { row: Math.min(chosen.row, last.row), column: Math.min(chosen.column, last.column) };
  const [said, setSaid] = useState('');
  const body = useRef<HTMLTableSectionElement>(null);

  const go = (place: Place | undefined) =>
    place && body.current?.rows[place.row]?.cells[place.column + 1]?.querySelector('button')?.focus();

  function onKey(event: KeyboardEvent, meeting: MeetingFragment, slot: SlotFragment | undefined): void {
    const [quick, next] = [QUICK_KEYS[event.key.toLowerCase()], moved(active, event.key, last)];
    if (event.ctrlKey || event.metaKey || event.altKey || (!quick && !next)) return;
    event.preventDefault();
    if (!quick) return go(next);
    if (!slot || (quick !== 'clear' && !markable(meeting).includes(slot)))
      return setSaid(
        slot && meeting.canLog ? 'Already logged. Press Enter to change it.' : 'This cannot be logged.',
      );
    onMark(meeting, slot, quick);
    setSaid(
      `${studentName(slot.student)}: ${quick === 'clear' ? 'mark removed' : quick === 'absent' ? 'absent' : 'provided'}.`,
    );
    if (quick !== 'clear') go(moved(active, 'ArrowDown', last));
  }

  return (
    <div className={clsx(cardClass, 'relative overflow-x-auto scroll-pl-36')}>
      <table role="grid" aria-label={label} aria-describedby="week-keys" className="w-full text-left">
        <thead>
          <tr className="align-top">
            <th scope="col" className="sticky left-0 z-10 bg-surface px-3 py-2 font-medium text-muted">
              Student
            </th>
            {meetings.map((meeting) => (
              <th
                key={meeting.id}
                scope="col"
                className="w-[15%] px-1 py-2 text-center font-medium whitespace-nowrap"
              >
                {shortDay(meeting.date)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {rows.map(({ student, slots }, row) => (
            <tr key={student.id} className="border-t">
              <th scope="row" className="sticky left-0 z-10 min-w-28 bg-surface px-3 py-1 font-medium">
                {studentName(student)}
              </th>
              {meetings.map((meeting, column) => {
                const slot = slots[column];
                const { label: state, tone, icon: Icon, unsaved } = stateOf(meeting, slot);
                return (
                  <td key={meeting.id} className="p-1">
                    <button
                      type="button"
                      tabIndex={row === active.row && column === active.column ? 0 : -1}
                      aria-label={`${state}${unsaved ? ', not saved' : ''}: ${studentName(student)}, ${shortDay(meeting.date)}`}
                      aria-disabled={!slot || undefined}
                      onFocus={() => setChosen({ row, column })}
                      onKeyDown={(event) => onKey(event, meeting, slot)}
                      onClick={() => slot && onOpen(meeting, slot)}
                      className={clsx(
                        'flex min-h-11 w-full min-w-28 items-center justify-center gap-1.5 rounded-md border px-2 text-[0.8125rem] whitespace-nowrap -outline-offset-2',
                        toneText[tone],
                        unsaved
                          ? 'border-2 border-dashed border-link'
                          : tone === 'neutral'
                            ? 'hover:bg-raised'
                            : toneSurface[tone],
                      )}
                    >
                      <Icon />
                      {state}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
        <tfoot hidden={meetings.every((meeting) => markable(meeting).length === 0)}>
          <tr className="border-t">
            <th scope="row" className="sticky left-0 z-10 bg-surface px-3 py-1 font-normal text-muted">
              Provided
            </th>
            {meetings.map((meeting) => (
              <td key={meeting.id} className="p-1 text-center">
                {markable(meeting).length > 0 && (
                  <Button
                    size="sm"
                    variant="ghost"
                    aria-label={`Mark the rest provided: ${shortDay(meeting.date)}`}
                    onClick={() => onMarkRest(meeting)}
                  >
                    Mark the rest
                  </Button>
                )}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p role="status" className="sr-only">
        {said}
      </p>
    </div>
  );
}
