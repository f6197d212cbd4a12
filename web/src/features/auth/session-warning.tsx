import { useEffect, useState, useTransition } from 'react';
import { client } from '../../api/client.ts';
import { isUnanswered } from '../../api/errors.ts';
import { ExtendSessionDocument } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogFooter } from '../../ui/dialog.tsx';
import { Progress } from '../../ui/progress.tsx';
import { toast } from '../../ui/toast.tsx';
import { vault } from '../offline/vault.ts';
import { openLog } from '../unsaved-work/kept-log.ts';
import { afterActivity, IDLE_SECONDS, secondsLeft, shouldExtend, WARNING_SECONDS } from './idle-clock.ts';
import { expireSession, signOut } from './session.ts';
import { readClock, writeClock } from './shared-clock.ts';

const ACTIVITY = ['mousemove', 'mousedown', 'click', 'keydown', 'scroll', 'touchstart'];
const TICK_MS = 1000;

async function extendSession(): Promise<void> {
  const askedAt = Date.now();
  writeClock({ askedAt });
  const seconds = await client.mutate({ mutation: ExtendSessionDocument }).then(
    ({ data }) => data?.extendSession.expiresInSeconds,
    (error: unknown) => {
      // With no network a teacher could not sign in again, so the device goes by their activity alone.
      if (vault() && isUnanswered(error)) return IDLE_SECONDS;
      throw error;
    },
  );
  if (seconds) writeClock({ expiresAt: askedAt + seconds * 1000 });
}

function watchActivity(signal: AbortSignal): void {
  let notedAt = 0;
  const note = () => {
    const now = Date.now();
    if (now - notedAt < TICK_MS) return;
    notedAt = now;
    writeClock(afterActivity(readClock(), now));
  };
  for (const type of ACTIVITY) addEventListener(type, note, { capture: true, passive: true, signal });
}

/** Keeps an active user's session alive, warns an idle one, and then signs them out. */
export function SessionWarning() {
  const [countdown, setCountdown] = useState<number | null>(null);
  const [staying, startStaying] = useTransition();

  useEffect(() => {
    const watching = new AbortController();
    watchActivity(watching.signal);
    const timer = setInterval(() => {
      const clock = readClock();
      const left = secondsLeft(clock, Date.now());
      if (left === 0) void expireSession();
      // A moment of bad wifi must not sign out someone who is typing: the next activity asks again.
      else if (shouldExtend(clock, Date.now())) extendSession().catch(() => undefined);
      else setCountdown(left <= WARNING_SECONDS ? left : null);
    }, TICK_MS);
    return () => {
      watching.abort();
      clearInterval(timer);
    };
  }, []);

  if (countdown === null) return null;

  const stay = async () => {
    try {
      await extendSession();
      writeClock({ activeAt: Date.now() });
      setCountdown(null);
      toast({
        title: 'Session Extended',
        description: 'Your session has been extended for another 30 minutes.',
      });
    } catch {
      await expireSession();
    }
  };

  return (
    <Dialog
      size="sm"
      title="Session Expiring"
      description="To protect student records, you will be logged out soon."
    >
      <div className="flex flex-col gap-3 p-4">
        <p role="timer" className="text-center text-3xl font-semibold tabular-nums">
          {Math.floor(countdown / 60)}:{String(countdown % 60).padStart(2, '0')}
        </p>
        <Progress label="Time left" share={countdown / WARNING_SECONDS} />
        {openLog() && (
          <p className="text-muted">
            If time runs out, your unsaved log waits in this tab until you sign in again. Logging out now
            discards it.
          </p>
        )}
      </div>
      <DialogFooter>
        <Button onClick={() => signOut().catch(expireSession)}>Logout Now</Button>
        <Button variant="primary" busy={staying} onClick={() => startStaying(stay)}>
          Stay Logged In
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
