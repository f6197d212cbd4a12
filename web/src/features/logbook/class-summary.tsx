import { Printer } from 'lucide-react';
import type { MeetingFragment } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { longDate } from '../../ui/dates.ts';
import { Dialog, DialogBody, DialogFooter } from '../../ui/dialog.tsx';
import { PrintSheet } from '../../ui/print-sheet.tsx';
import { count, dotted, fullName } from '../../ui/words.ts';
import { useViewer } from '../auth/session.ts';
import { meetingTime } from '../ledger/meeting-time.ts';
import { appliesLabels, roomName, studentName } from '../ledger/vocabulary.ts';

function Sheet({ meeting }: { meeting: MeetingFragment }) {
  const viewer = useViewer();
  return (
    <>
      <p className="border px-2 py-1">
        <strong>Confidential.</strong> For staff who teach these students. Keep it out of sight, and shred it
        when a plan changes.
      </p>
      <h3 className="mt-3 text-base font-semibold">{meeting.class.name}: accommodations</h3>
      <p className="text-muted">
        {dotted(
          `In effect on ${longDate(meeting.date)}`,
          meetingTime(meeting),
          roomName(meeting.class.room),
          `For ${fullName(viewer)}`,
        )}
      </p>
      <div className="mt-3 gap-6 sm:columns-2 print:columns-2">
        {meeting.slots.map(({ id, student, planTypes, items }) => (
          <div key={id} className="break-inside-avoid border-t py-1.5">
            <h4 className="font-semibold">
              {studentName(student)} <span className="font-normal text-muted">{planTypes.join(', ')}</span>
            </h4>
            <ul className="list-disc pl-4">
              {items.map(({ accommodation: { id, text, applies } }) => (
                <li key={id}>
                  {text}{' '}
                  {applies !== 'DAILY' && <span className="text-muted">({appliesLabels[applies]})</span>}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </>
  );
}

export function ClassSummary({ meeting, onClose }: { meeting: MeetingFragment; onClose: () => void }) {
  return (
    <Dialog
      title={`Class Summary: ${meeting.class.name}`}
      description={`${count(meeting.slots.length, 'student')} with accommodations in this class. They apply daily unless marked.`}
      onClose={onClose}
    >
      <DialogBody>
        <div className="p-4">
          <Sheet meeting={meeting} />
        </div>
      </DialogBody>
      <DialogFooter>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          Print
        </Button>
      </DialogFooter>
      <PrintSheet>
        <Sheet meeting={meeting} />
      </PrintSheet>
    </Dialog>
  );
}
