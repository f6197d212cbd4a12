import { WifiOff } from 'lucide-react';
import { codeOf, isUnanswered, messageOf } from '../../api/errors.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { SaveState } from './use-save.ts';

interface SaveNoticeProps {
  state: SaveState;
  hasConflicts: boolean;
  manual?: boolean;
  onStopWaiting: () => void;
}

export function SaveNotice({ state, hasConflicts, manual, onStopWaiting }: SaveNoticeProps) {
  if (state.phase === 'waiting') {
    return (
      <Notice
        tone="warn"
        icon={WifiOff}
        title="Not saved yet"
        action={<Button onClick={onStopWaiting}>Stop trying</Button>}
      >
        {messageOf(state.error)} Keep this open, and the log will be sent again.
      </Notice>
    );
  }
  if (hasConflicts) {
    return <Notice tone="bad" title="Not saved. Choose what to keep, then save again." />;
  }
  if (state.phase !== 'failed') return null;
  return (
    <Notice tone="bad" title={manual ? 'Error' : 'Save failed'}>
      {manual && 'Failed to create log. '}
      {isUnanswered(state.error) &&
        `${manual ? '' : 'Could not save the accommodation log. '}Please try again. `}
      {messageOf(state.error)}
      {codeOf(state.error) === 'CONFLICT' && ' What you typed is still here.'}
    </Notice>
  );
}
