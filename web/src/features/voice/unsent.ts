import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { v4 as uuid } from 'uuid';
import { client } from '../../api/client.ts';
import { isUnanswered, noNetwork } from '../../api/errors.ts';
import { post } from '../../api/files.ts';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import { useViewer } from '../auth/session.ts';
import { readAll, remove, write } from '../offline/device.ts';
import { offline } from '../offline/holding.ts';
import { unsentOf, type Vault, vault } from '../offline/vault.ts';

/** Audio that the server does not have yet. */
export interface Take {
  key: string;
  teacherId: string;
  meetingId: string;
  studentId: string | undefined;
  audio: Blob;
  /** Where the browser plays it from. */
  url: string;
  /** Whether the device has it too, so that it outlasts the page. */
  kept?: boolean;
  /** Undefined while it is being sent. */
  error?: unknown;
}

// Outside any dialog, so that closing one, or saving its log by hand, loses no audio.
const takes = makeVar<Take[]>([]);

const others = ({ key }: Take): Take[] => takes().filter((take) => take.key !== key);

export function newTake(audio: Blob, about: Pick<Take, 'teacherId' | 'meetingId' | 'studentId'>): Take {
  return { ...about, key: uuid(), audio, url: URL.createObjectURL(audio) };
}

/** As the device keeps it. Every later release must be able to send it. */
interface KeptTake extends Pick<Take, 'key' | 'meetingId' | 'studentId'> {
  type: string;
  sealed: Uint8Array;
}

const takesOf = (teacherId: string): string => `${unsentOf(teacherId)}take/`;

async function keep({ key, teacherId, meetingId, studentId, audio }: Take): Promise<void> {
  const open = vault();
  if (open?.userId !== teacherId) throw new Error('The device keeps nothing.');
  const sealed = open.seal.closeBytes(new Uint8Array(await audio.arrayBuffer()));
  await write(takesOf(teacherId) + key, {
    key,
    meetingId,
    studentId,
    type: audio.type,
    sealed,
  } satisfies KeptTake);
}

/** Takes up what earlier pages left, and sends it whenever the network comes back, until `signal` ends that. */
export async function keepTakes({ userId: teacherId, seal }: Vault, signal: AbortSignal): Promise<void> {
  const resend = (): void => {
    for (const take of takes())
      if (take.teacherId === teacherId && isUnanswered(take.error)) void sendTake(take, () => undefined);
  };
  const onNetwork = (isOffline: boolean): void => {
    if (signal.aborted) return;
    if (!isOffline) resend();
    offline.onNextChange(onNetwork);
  };
  addEventListener('online', resend, { signal });
  // What the device has stays sealed there, and leaves the memory with its teacher.
  signal.addEventListener('abort', () => takes(takes().filter(({ kept }) => !kept)));

  for (const [, { sealed, type, ...about }] of await readAll<KeptTake>(takesOf(teacherId))) {
    if (signal.aborted) return;
    const audio = new Blob([seal.openBytes(sealed) as Uint8Array<ArrayBuffer>], { type });
    const take = {
      ...about,
      teacherId,
      audio,
      url: URL.createObjectURL(audio),
      kept: true,
      error: noNetwork(),
    };
    takes([take, ...others(take)]);
  }
  onNetwork(offline());
}

export function dropTake(take: Take): void {
  remove(takesOf(take.teacherId) + take.key).catch(() => undefined);
  takes(others(take));
  URL.revokeObjectURL(take.url);
}

export async function refreshRecordings(): Promise<void> {
  await client
    .refetchQueries({
      include: 'active',
      onQueryUpdated: ({ queryName }) => queryName === 'Recordings' || queryName === 'UnconfirmedRecordings',
    })
    // Each list shows its own failure.
    .catch(() => undefined);
}

export async function sendTake(given: Take, onStored: (recordingId: string) => void): Promise<void> {
  const { key: requestId, meetingId, studentId, audio } = given;
  const query = new URLSearchParams({ meetingId, requestId, ...(studentId && { studentId }) });
  takes([{ ...given, error: undefined }, ...others(given)]);
  const take = {
    ...given,
    kept:
      given.kept ||
      (await keep(given).then(
        () => true,
        () => false,
      )),
  };
  try {
    onStored(await post(`/files/recordings?${query}`, audio));
    await refreshRecordings();
    dropTake(take);
  } catch (error) {
    const locked = take.kept && vault()?.userId !== take.teacherId;
    takes(locked ? others(take) : [{ ...take, error }, ...others(take)]);
  }
}

export function useUnsent(meetingId: string): Take[] {
  const { id } = useViewer();
  const mine = useReactiveVar(takes).filter(({ teacherId }) => teacherId === id);
  useLeaveWarning(mine.some(({ kept }) => !kept));
  return mine.filter((take) => take.meetingId === meetingId);
}
