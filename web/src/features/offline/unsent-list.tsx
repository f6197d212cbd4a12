import { useReactiveVar } from '@apollo/client/react';
import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { shortDay } from '../../ui/dates.ts';
import { Question } from '../../ui/question.tsx';
import { toastFailure } from '../../ui/toast.tsx';
import { count, dotted } from '../../ui/words.ts';
import { EntryContent } from '../ledger/entry-view.tsx';
import { studentName } from '../ledger/vocabulary.ts';
import { useOpenPanel } from '../logbook/panels.ts';
import { contentOf } from '../quick-log/draft.ts';
import { discardSave, sentSaves, waitingSaves } from './outbox.ts';
import { WaitingBadge } from './save-state.tsx';
import { draftOf, type WaitingSave } from './waiting-save.ts';

const labelOf = ({ className, date, input }: WaitingSave): string =>
  dotted(className, shortDay(date), count(input.entries.length, 'student'));

function Waiting({ save }: { save: WaitingSave }) {
  const open = useOpenPanel();
  const [discarding, setDiscarding] = useState(false);
  return (
    <li className="flex flex-col gap-1.5 px-4 py-2.5">
      <div className="flex flex-wrap items-center gap-2">
        <span className="font-medium">{labelOf(save)}</span>
        <WaitingBadge save={save} />
        <div className="ml-auto flex gap-2">
          <Button size="sm" variant="ghost" onClick={() => setDiscarding(true)}>
            Discard
          </Button>
          <Button
            size="sm"
            variant={save.problem ? 'primary' : 'secondary'}
            onClick={() => open({ kind: 'log', meetingId: save.input.meetingId })}
          >
            {save.problem ? 'Resolve' : 'Change'}
          </Button>
        </div>
      </div>
      {save.problem && (
        <>
          <p role="alert">Not saved. {save.problem}</p>
          {/* The class may no longer open, so what was written can be read here too. */}
          <details>
            <summary className="py-1 text-muted">What you wrote</summary>
            {Object.entries(draftOf(save)).map(([id, entry]) => (
              <div key={id} className="py-1">
                <p className="font-medium">{studentName(entry.seen.student)}</p>
                <EntryContent entry={contentOf(entry)} />
              </div>
            ))}
          </details>
        </>
      )}
      {discarding && (
        <Question
          title="Discard this log?"
          description={`${labelOf(save)}. It is kept nowhere but on this device.`}
          yes="Discard"
          no="Keep it"
          onYes={() => discardSave(save).catch(toastFailure('It could not be discarded'))}
          onNo={() => setDiscarding(false)}
        />
      )}
    </li>
  );
}

export function UnsentList() {
  const [waiting, sent] = [useReactiveVar(waitingSaves), useReactiveVar(sentSaves)];
  return (
    <div aria-live="polite" className="empty:hidden">
      {waiting.length + sent.length > 0 && (
        <ul aria-label="Saves on this device" className={`${cardClass} divide-y`}>
          {waiting.map((save) => (
            <Waiting key={save.input.meetingId} save={save} />
          ))}
          {sent.map((save) => (
            <li key={save.input.requestId} className="flex flex-wrap items-center gap-2 px-4 py-2.5">
              <span className="font-medium">{labelOf(save)}</span>
              <Badge tone="good" icon={CircleCheck}>
                Saved
              </Badge>
              <Button
                size="sm"
                variant="ghost"
                className="ml-auto"
                onClick={() => sentSaves(sent.filter((each) => each !== save))}
              >
                Dismiss
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
