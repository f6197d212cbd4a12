import { useReactiveVar } from '@apollo/client/react';
import { CircleAlert, CloudUpload, WifiOff } from 'lucide-react';
import { Link, useLocation } from 'react-router';
import { Badge } from '../../ui/badge.tsx';
import { count } from '../../ui/words.ts';
import { offline } from './holding.ts';
import { waitingSaves } from './outbox.ts';
import type { WaitingSave } from './waiting-save.ts';

export function useWaitingSave(meetingId: string): WaitingSave | undefined {
  return useReactiveVar(waitingSaves).find(({ input }) => input.meetingId === meetingId);
}

export function WaitingBadge({ save }: { save: WaitingSave }) {
  if (save.problem)
    return (
      <Badge tone="bad" icon={CircleAlert}>
        Needs attention
      </Badge>
    );
  return (
    <Badge tone="info" icon={CloudUpload}>
      Waiting to send
    </Badge>
  );
}

/** On every page, so that a save that was refused in the background is never missed. */
export function DeviceBar() {
  const isOffline = useReactiveVar(offline);
  const saves = useReactiveVar(waitingSaves);
  const elsewhere = !['/', '/week'].includes(useLocation().pathname) && saves.length > 0;
  return (
    <div
      role="status"
      className="flex flex-wrap items-center justify-center gap-x-3 border-b bg-raised px-4 py-1.5 text-[0.8125rem] empty:hidden"
    >
      {isOffline && (
        <p className="flex gap-2">
          <WifiOff className="mt-0.5 text-warn" />
          Upheld cannot be reached. You can go on logging: your saves wait on this device.
        </p>
      )}
      {elsewhere && (
        <Link to="/" className="text-link underline">
          {saves.some(({ problem }) => problem)
            ? 'A log needs your attention'
            : `${count(saves.length, 'log')} waiting to send`}
        </Link>
      )}
    </div>
  );
}
