import { useQuery, useReactiveVar } from '@apollo/client/react';
import { Hourglass, Mic } from 'lucide-react';
import { isUnanswered } from '../../api/errors.ts';
import { UnconfirmedRecordingsDocument } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { confirmedHere } from './confirmed.ts';
import { stageOf } from './recording-rules.ts';
import { useUnsent } from './unsent.ts';
import { useProgress } from './use-progress.ts';

const POLL_MS = 5000;

interface RecordingOfferProps {
  meetingId: string;
  /** With the recordings whose drafts are to fill the form. */
  onOpen: (recordingIds: string[]) => void;
}

/** Reminds the teacher, on the class, of recordings that no save has confirmed. */
export function RecordingOffer({ meetingId, onOpen }: RecordingOfferProps) {
  const query = useQuery(UnconfirmedRecordingsDocument, { skipPollAttempt: () => document.hidden });
  const confirmed = useReactiveVar(confirmedHere);
  const recordings = (query.data?.recordings.nodes ?? []).filter(
    (each) => each.meetingId === meetingId && !confirmed.includes(each.id),
  );
  const unsent = useUnsent(meetingId).filter(({ error }) => error !== undefined);
  useProgress(query, recordings, POLL_MS);
  if (recordings.length + unsent.length === 0) return null;

  const stages = recordings.map(stageOf);
  const open = (label: string) => (
    <Button onClick={() => onOpen(recordings.map(({ id }) => id))}>{label}</Button>
  );
  const notice = () => {
    if (unsent.length > 0)
      return (
        <Notice
          tone="warn"
          title={
            unsent.every(({ error }) => isUnanswered(error))
              ? 'A recording is waiting to send'
              : 'A recording was not sent'
          }
          action={open('Open')}
        />
      );
    if (stages.includes('ready')) {
      return <Notice tone="info" icon={Mic} title="A voice draft is ready" action={open('Review draft')} />;
    }
    if (stages.every((stage) => stage === 'failed')) {
      return <Notice tone="warn" title="A recording could not be transcribed" action={open('Open')} />;
    }
    const title = `A recording is ${stages.includes('waiting') ? 'waiting to be' : 'being'} transcribed`;
    return <Notice tone="neutral" icon={Hourglass} title={title} action={open('Open')} />;
  };
  return <div className="px-4 pb-3">{notice()}</div>;
}
