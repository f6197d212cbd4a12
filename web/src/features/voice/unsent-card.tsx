import { LoaderCircle } from 'lucide-react';
import { messageOf } from '../../api/errors.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Player } from './player.tsx';
import { dropTake, type Take } from './unsent.ts';

export function UnsentCard({ take, onRetry }: { take: Take; onRetry: () => void }) {
  if (take.error === undefined) {
    return (
      <p role="status" className="flex items-center gap-2 text-muted">
        <LoaderCircle className="animate-spin" /> Sending the recording...
      </p>
    );
  }
  return (
    <Notice
      tone="bad"
      title="Failed to process voice log"
      action={
        <div className="flex gap-2">
          <Button onClick={() => dropTake(take)}>Discard audio</Button>
          <Button onClick={onRetry}>Send again</Button>
        </div>
      }
    >
      <p className="mb-2">
        {messageOf(take.error)}{' '}
        {take.kept
          ? 'The audio is kept on this device until it is sent.'
          : 'The audio is kept until you close or reload this tab.'}
      </p>
      <Player url={take.url} />
    </Notice>
  );
}
