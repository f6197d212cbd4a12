import clsx from 'clsx';
import {
  ChevronRight,
  CircleCheck,
  CircleDashed,
  ClipboardCheck,
  Mic,
  Printer,
  TriangleAlert,
} from 'lucide-react';
import { useState } from 'react';
import type { MeetingFragment } from '../../generated/graphql.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { dotted } from '../../ui/words.ts';
import { meetingTime } from '../ledger/meeting-time.ts';
import { isPending, loggedCount } from '../ledger/progress.ts';
import { roomName } from '../ledger/vocabulary.ts';
import { useWaitingSave, WaitingBadge } from '../offline/save-state.tsx';
import { RecordingOffer } from '../voice/recording-offer.tsx';
import { useVoiceEnabled } from '../voice/use-voice-enabled.ts';
import { ClassSummaryPart } from './day-parts.tsx';
import { useOpenPanel } from './panels.ts';
import { SlotTable } from './slot-table.tsx';

function LogBadge({ meeting }: { meeting: MeetingFragment }) {
  const waiting = useWaitingSave(meeting.id);
  if (waiting) return <WaitingBadge save={waiting} />;
  if (meeting.slots.length === 0) return <Badge>Nothing to log</Badge>;
  if (!isPending(meeting)) {
    return (
      <Badge tone="good" icon={CircleCheck}>
        Logged
      </Badge>
    );
  }
  return (
    <Badge tone={meeting.pastDue ? 'warn' : 'neutral'} icon={meeting.pastDue ? TriangleAlert : CircleDashed}>
      {dotted('Pending', `${loggedCount(meeting)} of ${meeting.slots.length}`, meeting.pastDue && 'past due')}
    </Badge>
  );
}

function Students({ meeting }: { meeting: MeetingFragment }) {
  if (meeting.slots.length + meeting.noLongerExpected.length > 0) return <SlotTable meeting={meeting} />;
  const nobody = meeting.enrolledCount === 0;
  return (
    <div className="px-4 py-3">
      <p className="font-medium">{nobody ? 'No Students Enrolled' : 'No accommodations in this class'}</p>
      <p className="text-muted">
        If {nobody ? 'students are' : 'a plan is'} missing, ask an administrator to upload the data.
      </p>
    </div>
  );
}

export function ClassSection({ meeting, startOpen }: { meeting: MeetingFragment; startOpen: boolean }) {
  const open = useOpenPanel();
  const [expanded, setExpanded] = useState(startOpen);
  const [summarizing, setSummarizing] = useState(false);
  const { name, room, id: classId } = meeting.class;
  const hasSlots = meeting.slots.length > 0;
  const voiceEnabled = useVoiceEnabled(meeting.school.id);
  const openVoiceLog = (recordingIds?: string[]) =>
    open({ kind: 'log', meetingId: meeting.id, voice: true, recordingIds });

  return (
    <article aria-label={name} className={cardClass}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
        <div className="min-w-0 flex-1 basis-60">
          <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
            <h3 className="min-w-0 text-[0.9375rem] font-semibold">
              <button
                type="button"
                aria-expanded={expanded}
                onClick={() => setExpanded(!expanded)}
                className="-ml-1 flex min-h-6 items-center gap-1 text-left"
              >
                <ChevronRight className={clsx('text-muted transition-transform', expanded && 'rotate-90')} />
                {name}
              </button>
            </h3>
            <LogBadge meeting={meeting} />
          </div>
          <p className="mt-0.5 text-[0.8125rem] text-muted sm:pl-4">
            {dotted(meetingTime(meeting), roomName(room), `${meeting.enrolledCount} enrolled`)}
          </p>
        </div>
        {hasSlots && (
          <div className="flex gap-2 max-sm:w-full max-sm:*:not-first:flex-1">
            <IconButton icon={Printer} label="Class summary" onClick={() => setSummarizing(true)} />
            <Button onClick={() => open({ kind: 'review', through: meeting.date, classId })}>Review</Button>
            {meeting.canLog && voiceEnabled && (
              <Button icon={Mic} onClick={() => openVoiceLog()}>
                <span className="max-sm:sr-only">Voice Log</span>
              </Button>
            )}
            {meeting.canLog && (
              <Button
                variant={isPending(meeting) ? 'primary' : 'secondary'}
                icon={ClipboardCheck}
                onClick={() => open({ kind: 'log', meetingId: meeting.id })}
              >
                Quick Log
              </Button>
            )}
          </div>
        )}
      </div>
      {meeting.canLog && <RecordingOffer meetingId={meeting.id} onOpen={openVoiceLog} />}
      {summarizing && <ClassSummaryPart meeting={meeting} onClose={() => setSummarizing(false)} />}
      {expanded && (
        <div className="border-t">
          <Students meeting={meeting} />
        </div>
      )}
    </article>
  );
}
