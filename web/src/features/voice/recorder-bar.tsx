import clsx from 'clsx';
import { Mic, Square } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { VoiceFragment } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { topDialog } from '../../ui/focus.ts';
import { useShortcut } from '../shortcuts/use-shortcut.ts';
import { LiveMeter } from './live-meter.tsx';
import type { Recorder } from './use-recorder.ts';
import { VoiceNotice } from './voice-notice.tsx';

interface RecorderBarProps {
  recorder: Recorder;
  voice: VoiceFragment;
  /** Whether something has been recorded in this dialog. */
  complete: boolean;
  hint: string;
  /** The other way to draft, offered while the microphone is off. */
  children: ReactNode;
}

export function RecorderBar({ recorder, voice, complete, hint, children }: RecorderBarProps) {
  const { live } = recorder;
  const [asking, setAsking] = useState(false);
  const toggle = () => {
    if (live) live.capture.stop();
    else if (voice.noticeAccepted) void recorder.start();
    else setAsking(true);
  };

  const bar = useRef<HTMLDivElement>(null);
  useShortcut('record', () => {
    // Never start unseen, beneath another dialog.
    if (live || topDialog()?.contains(bar.current)) toggle();
  });

  const label = live ? 'Stop recording' : 'Start recording';
  const Icon = live ? Square : Mic;
  return (
    <div ref={bar} className="flex min-h-11 items-center gap-3">
      <button
        type="button"
        aria-label={label}
        aria-keyshortcuts="Control+R Alt+R"
        title={`${label} (Ctrl+R or Alt+R)`}
        onClick={toggle}
        className={clsx(
          'grid size-11 shrink-0 place-items-center rounded-full hover:opacity-90',
          live ? 'bg-bad text-surface ring-4 ring-bad/25' : 'bg-accent text-white',
          recorder.opening && 'motion-safe:animate-pulse',
        )}
      >
        <Icon className={live ? 'fill-current' : 'size-5'} />
      </button>
      <div className="min-w-0 flex-1">
        <p aria-live="polite" className="font-medium">
          {live ? 'Recording' : complete ? 'Recording Complete' : 'Ready to Record'}
          {live && <span className="sr-only"> started</span>}
        </p>
        {live ? (
          <LiveMeter {...live} />
        ) : (
          <p className="truncate text-[0.8125rem] text-muted">
            {complete ? 'Record again to add more.' : hint}
          </p>
        )}
      </div>
      {live ? <Button onClick={recorder.cancel}>Cancel</Button> : children}
      {asking && (
        <VoiceNotice
          voice={voice}
          onClose={() => setAsking(false)}
          onAccepted={() => {
            setAsking(false);
            void recorder.start();
          }}
        />
      )}
    </div>
  );
}
