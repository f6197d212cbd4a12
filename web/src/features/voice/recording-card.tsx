import { Hourglass, LoaderCircle, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { RecordingFragment, SlotFragment } from '../../generated/graphql.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { dateTime } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import { dotted } from '../../ui/words.ts';
import { DeleteQuestion } from './delete-question.tsx';
import { DraftSummary } from './draft-summary.tsx';
import { Player } from './player.tsx';
import { stageOf, timer } from './recording-rules.ts';
import { TranscriptEditor } from './transcript-editor.tsx';

function Progress({ recording }: { recording: RecordingFragment }) {
  switch (stageOf(recording)) {
    case 'transcribing':
      return (
        <p role="status" className="flex items-center gap-2 text-muted">
          <LoaderCircle className="animate-spin" /> Transcribing...
        </p>
      );
    case 'waiting':
      return (
        <Notice tone="warn" icon={Hourglass} title="Waiting to be transcribed">
          <p>{recording.waitingReason}</p>
          <p>You can close this: the draft will be offered on the class. Typing and ticking still work.</p>
        </Notice>
      );
    case 'failed':
      return (
        <Notice tone="bad" title="Processing failed">
          {recording.failure ?? 'Could not process your recording. Please try again.'}
        </Notice>
      );
    case 'ready':
      return null;
  }
}

interface RecordingCardProps {
  recording: RecordingFragment;
  timeZone: string;
  slots: SlotFragment[];
  /** Whether its draft fills the form. */
  inUse: boolean;
  onUse: (recording: RecordingFragment) => void;
  onDeleted: () => void;
}

export function RecordingCard({ recording, timeZone, slots, inUse, onUse, onDeleted }: RecordingCardProps) {
  const [action, setAction] = useState<'correct' | 'delete' | null>(null);
  const { id, draft, transcript, audioUrl, confirmedAt } = recording;
  const when = dateTime(recording.recordedAt, timeZone);
  const finished = ['ready', 'failed'].includes(stageOf(recording));

  return (
    <li aria-label={`Recording of ${when}`} className="flex flex-col gap-2 rounded-lg border px-3 py-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <p className="min-w-0 flex-1 basis-60 text-xs text-muted">
          <span aria-live="polite" className="font-medium text-ink">
            {inUse && `${recording.studentId ? 'Recording' : 'Voice log'} processed · `}
          </span>
          {dotted(when, timer(recording.duration), !audioUrl && 'audio deleted')}
        </p>
        {audioUrl && <Player url={audioUrl} />}
        <div className="-mr-1.5 ml-auto flex">
          {finished && (
            <IconButton icon={Pencil} label="Correct the transcript" onClick={() => setAction('correct')} />
          )}
          <IconButton icon={Trash2} label="Delete the recording" onClick={() => setAction('delete')} />
        </div>
      </div>
      <Progress recording={recording} />
      {action === 'correct' ? (
        <TranscriptEditor
          recording={recording}
          onCancel={() => setAction(null)}
          onCorrected={(corrected) => {
            setAction(null);
            if (inUse || !confirmedAt) onUse(corrected);
          }}
        />
      ) : (
        transcript && <blockquote className="border-l-2 border-link pl-2.5">{transcript}</blockquote>
      )}
      {draft && <DraftSummary draft={draft} slots={inUse ? slots : undefined} />}
      {draft && !inUse && (
        <Button className="mb-1 self-start" onClick={() => onUse(recording)}>
          Fill the form from this
        </Button>
      )}
      {action === 'delete' && (
        <DeleteQuestion id={id} onDeleted={onDeleted} onClose={() => setAction(null)} />
      )}
    </li>
  );
}
