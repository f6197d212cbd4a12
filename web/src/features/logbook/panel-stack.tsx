import { useApolloClient, useReactiveVar } from '@apollo/client/react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { Dialog, DialogBody } from '../../ui/dialog.tsx';
import { lazyPart } from '../../ui/lazy-part.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMeeting } from '../ledger/use-meeting.ts';
import { DayCompletion } from '../quick-log/day-completion.tsx';
import { LogDialog } from '../quick-log/log-dialog.tsx';
import { closeReturnedLog, returnedLog } from '../unsaved-work/kept-log.ts';
import { ClassReview } from './class-review.tsx';
import { OpenPanelContext, type Panel } from './panels.ts';
import { StudentDetails } from './student-details.tsx';

const ComplianceIssues = lazyPart(
  'Compliance Issues',
  async () => (await import('./compliance-issues.tsx')).default,
);
const OverdueReviews = lazyPart(
  'Overdue Reviews',
  async () => (await import('./overdue-reviews.tsx')).default,
);
const TakeAction = lazyPart(
  'Take Action',
  async () => (await import('../follow-ups/take-action.tsx')).default,
);
const CloseDialog = lazyPart(
  'The follow-up',
  async () => (await import('../follow-ups/close-dialog.tsx')).default,
);

const CHANGED_BY_A_SAVE = new Set(['Logbook', 'Compliance', 'Gaps', 'UnconfirmedRecordings']);

function LogPanel({
  meetingId,
  ...props
}: { meetingId: string } & Omit<ComponentProps<typeof LogDialog>, 'meeting' | 'onSaved'>) {
  const client = useApolloClient();
  const query = useMeeting(meetingId);
  const refreshFigures = () => {
    client
      .refetchQueries({
        include: 'active',
        onQueryUpdated: ({ queryName = '' }) => CHANGED_BY_A_SAVE.has(queryName),
      })
      // Each figure shows its own failure.
      .catch(() => undefined);
  };

  if (query.data) return <LogDialog meeting={query.data.meeting} onSaved={refreshFigures} {...props} />;
  return (
    <Dialog size="lg" title="Quick Log" description="Opening the class" onClose={props.onClose}>
      <DialogBody>
        <Loaded query={query} what="the class">
          {() => null}
        </Loaded>
      </DialogBody>
    </Dialog>
  );
}

interface PanelViewProps {
  panel: Panel;
  today: string;
  onReplace: (panel: Panel) => void;
  onClose: () => void;
}

function PanelView({ panel, today, onReplace, onClose }: PanelViewProps) {
  switch (panel.kind) {
    case 'log':
      return (
        <LogPanel
          key={panel.studentId}
          {...panel}
          onNext={(studentId) =>
            onReplace({ kind: 'log', meetingId: panel.meetingId, studentId, voice: true })
          }
          onCompleted={(completion) => onReplace({ kind: 'completion', completion })}
          onClose={onClose}
        />
      );
    case 'completion':
      return (
        <DayCompletion
          {...panel}
          onLog={(meetingId) => onReplace({ kind: 'log', meetingId })}
          onClose={onClose}
        />
      );
    case 'student':
      return <StudentDetails {...panel} onClose={onClose} />;
    case 'review':
      return <ClassReview {...panel} onClose={onClose} />;
    case 'overdue':
      return <OverdueReviews onClose={onClose} />;
    case 'gaps':
      return <ComplianceIssues today={today} onClose={onClose} />;
    case 'action':
      return (
        <TakeAction
          {...panel}
          today={today}
          onLog={(log) => onReplace({ kind: 'log', ...log })}
          onClose={onClose}
        />
      );
    case 'closing':
      return <CloseDialog {...panel} onClose={onClose} />;
  }
}

function ReturnedPanel({ today, onOpen }: { today: string; onOpen: (panel: Panel) => void }) {
  const returned = useReactiveVar(returnedLog);
  const { pathname } = useLocation();
  if (returned?.pathname !== pathname) return null;
  const { content, ...log } = returned.log;
  return (
    <PanelView
      panel={{ kind: 'log', ...log, restored: content }}
      today={today}
      onReplace={(next) => {
        closeReturnedLog();
        onOpen(next);
      }}
      onClose={closeReturnedLog}
    />
  );
}

/** Its dialogs open once `today` is known. */
export function PanelStack({ today, children }: { today: string | undefined; children: ReactNode }) {
  const [panels, setPanels] = useState<Panel[]>([]);
  const push = (panel: Panel) => setPanels((open) => [...open, panel]);
  return (
    <OpenPanelContext value={push}>
      {children}
      {today && <ReturnedPanel today={today} onOpen={push} />}
      {today &&
        panels.map((panel, index) => (
          <PanelView
            key={index}
            panel={panel}
            today={today}
            onReplace={(next) => setPanels((open) => open.map((each) => (each === panel ? next : each)))}
            onClose={() => setPanels((open) => open.filter((each) => each !== panel))}
          />
        ))}
    </OpenPanelContext>
  );
}
