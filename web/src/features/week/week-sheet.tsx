import type { MeetingFragment } from '../../generated/graphql.ts';
import { shortDay } from '../../ui/dates.ts';
import { PrintSheet } from '../../ui/print-sheet.tsx';
import { fullName } from '../../ui/words.ts';
import { useViewer } from '../auth/session.ts';
import { studentName } from '../ledger/vocabulary.ts';
import { recordedState } from './cell-state.ts';
import { rowsOf } from './grid.ts';

/** Only what is on record: a printed page must not attest what was never saved. */
export function WeekSheet({ label, meetings }: { label: string; meetings: MeetingFragment[] }) {
  const viewer = useViewer();
  return (
    <PrintSheet>
      <h2 className="text-base font-semibold">{label}</h2>
      <p className="mb-3 text-muted">
        Confidential. Printed by {fullName(viewer)}. It shows saved entries only.
      </p>
      <table className="w-full text-left [&_:is(td,th)]:border [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1.5">
        <thead>
          <tr>
            <th>Student</th>
            {meetings.map(({ id, date }) => (
              <th key={id}>{shortDay(date)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(meetings).map(({ student, slots }) => (
            <tr key={student.id} className="break-inside-avoid">
              <th scope="row">{studentName(student)}</th>
              {meetings.map((meeting, column) => (
                <td key={meeting.id}>
                  {recordedState(meeting, slots[column]).label}
                  {slots[column]?.late && ', late'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </PrintSheet>
  );
}
