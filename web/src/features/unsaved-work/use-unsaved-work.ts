import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router';
import { client } from '../../api/client.ts';
import { PASSIVE } from '../../api/passive.ts';
import { UnsavedWorkKeyDocument } from '../../generated/graphql.ts';
import { hasRole } from '../auth/roles.ts';
import { useViewer } from '../auth/session.ts';
import { openVault, sealFor, vault } from '../offline/vault.ts';
import { type KeptLog, startKeeping } from './kept-log.ts';
import type { Seal } from './seal.ts';

const RETRY_MS = 10_000;

async function fetchSeal(userId: string): Promise<Seal | undefined> {
  // After a reload with no network, the device has it.
  if (vault()?.userId === userId) return vault()?.seal;
  const { data } = await client.query({
    query: UnsavedWorkKeyDocument,
    fetchPolicy: 'no-cache',
    context: PASSIVE,
  });
  // Someone else may just have signed in, in another tab.
  if (data?.profile.id !== userId) return undefined;
  const key = data.profile.unsavedWorkKey;
  // A browser that keeps nothing still logs, but only with a network.
  openVault(userId, key).catch(() => undefined);
  return sealFor(key);
}

/** Gets the user's key while the session lasts, and leads back to a log that the last session's end cut off. */
export function useUnsavedWork(): void {
  const viewer = useViewer();
  const logs = hasRole(viewer, 'TEACHER');
  const navigate = useNavigate();
  const goBack = useEffectEvent(({ pathname, search }: KeptLog) =>
    navigate({ pathname, search }, { replace: true }),
  );

  useEffect(() => {
    const unlock = startKeeping(viewer.id);
    if (!logs) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let left = false;
    const attempt = async (): Promise<void> => {
      const seal = await fetchSeal(viewer.id).catch(() => undefined);
      if (left) return;
      const kept = seal && unlock(seal);
      if (kept) await goBack(kept);
      if (!seal) timer = setTimeout(() => void attempt(), RETRY_MS);
    };
    void attempt();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [viewer.id, logs]);
}
