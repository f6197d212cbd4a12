import { useReactiveVar } from '@apollo/client/react';
import { useEffect } from 'react';
import { client } from '../../api/client.ts';
import { PASSIVE, passively } from '../../api/passive.ts';
import { LogbookDocument } from '../../generated/graphql.ts';
import { keepTakes } from '../voice/unsent.ts';
import { offline, startStoring } from './holding.ts';
import { keepSending } from './outbox.ts';
import { vault } from './vault.ts';

const PROBE_MS = 5000;

function install(): void {
  // Without it, the day still outlasts the network, but not a reload.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('/service-worker.js').catch(() => undefined);
}

function refresh(): void {
  // Each query shows its own failure.
  passively(() => client.refetchQueries({ include: 'active' })).catch(() => undefined);
}

/** While a teacher's key is at hand, keeps their days on the device and sends what waits there. */
export function useDevice(): void {
  const open = useReactiveVar(vault);
  const isOffline = useReactiveVar(offline);

  useEffect(() => {
    if (!open) return;
    const closing = new AbortController();
    install();
    void Promise.allSettled([
      startStoring(open),
      keepSending(open, closing.signal),
      keepTakes(open, closing.signal),
    ]);
    return () => closing.abort();
  }, [open]);

  useEffect(() => {
    if (!isOffline) return;
    const probe = () =>
      client
        .query({ query: LogbookDocument, fetchPolicy: 'network-only', context: PASSIVE })
        .catch(() => undefined);
    const timer = setInterval(probe, PROBE_MS);
    addEventListener('online', probe);
    return () => {
      clearInterval(timer);
      removeEventListener('online', probe);
      // An open form must not change under the teacher's hands.
      if (vault() && !document.querySelector('[role="dialog"]')) refresh();
    };
  }, [isOffline]);
}
