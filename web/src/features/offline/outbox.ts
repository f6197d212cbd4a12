import { makeVar } from '@apollo/client';
import { client } from '../../api/client.ts';
import { codeOf, isUnanswered, messageOf } from '../../api/errors.ts';
import { PASSIVE } from '../../api/passive.ts';
import { pause } from '../../api/resend.ts';
import { MeetingDocument, RecordLogDocument } from '../../generated/graphql.ts';
import { openLog } from '../unsaved-work/kept-log.ts';
import { change, read, readAll } from './device.ts';
import { offline } from './holding.ts';
import { unsentOf, type Vault, vault } from './vault.ts';
import { merged, type WaitingSave } from './waiting-save.ts';

const ANSWER_WITHIN_MS = 8000;
const RETRY_MS = 2000;

/** The signed-in teacher's saves that the server does not have. */
export const waitingSaves = makeVar<WaitingSave[]>([]);
/** Those that waited, and have been sent since the page was opened. */
export const sentSaves = makeVar<WaitingSave[]>([]);

const otherTabs = new BroadcastChannel('upheld.outbox');
/** The request ids that a form is sending itself, and has yet to hear of. */
const inHand = new Set<string>();

const savesOf = ({ userId }: Vault): string => `${unsentOf(userId)}save/`;

function opened({ seal }: Vault, sealed: string | undefined): WaitingSave | undefined {
  const text = sealed && seal.open(sealed);
  return text ? (JSON.parse(text) as WaitingSave) : undefined;
}

async function reload(): Promise<void> {
  const open = vault();
  const saves = open
    ? (await readAll<string>(savesOf(open))).flatMap(([, sealed]) => opened(open, sealed) ?? [])
    : [];
  if (vault() === open) waitingSaves(saves.filter(({ input }) => !inHand.has(input.requestId)));
}

async function edit(
  open: Vault,
  meetingId: string,
  next: (save: WaitingSave | undefined) => WaitingSave | undefined,
): Promise<void> {
  await change<string>(savesOf(open) + meetingId, (sealed) => {
    const save = next(opened(open, sealed));
    return save && open.seal.close(JSON.stringify(save));
  });
  otherTabs.postMessage(null);
}

/** Unless a later save of the class has taken its place. */
const replace = (open: Vault, { input }: WaitingSave, next: WaitingSave | undefined): Promise<void> =>
  edit(open, input.meetingId, (now) => (now?.input.requestId === input.requestId ? next : now));

async function send({ input }: WaitingSave, context: object = {}): Promise<void> {
  const fetchOptions = { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) };
  await client.mutate({
    mutation: RecordLogDocument,
    variables: { input },
    context: { ...context, fetchOptions },
  });
}

const mayPass = (error: unknown): boolean => isUnanswered(error) || codeOf(error) === 'RATE_LIMITED';

/**
 * Writes a save to the device and then sends it, so that it outlives the page from the start. Says whether the server
 * has it. A refusal is thrown, and the form then still holds the entries.
 */
export async function deliver(open: Vault, given: WaitingSave, shownIds: string[]): Promise<boolean> {
  let [save, earlier]: [WaitingSave, WaitingSave | undefined] = [given, undefined];
  inHand.add(given.input.requestId);
  try {
    await edit(open, given.input.meetingId, (now) => (save = merged((earlier = now), given, shownIds)));
    if (offline()) return false;
    await send(save);
    await replace(open, save, undefined);
    return true;
  } catch (error) {
    // Only if it did reach the device: a full disk fails with an error that would pass for a broken connection.
    const kept = opened(open, await read<string>(savesOf(open) + given.input.meetingId));
    if (kept?.input.requestId !== given.input.requestId) throw error;
    if (mayPass(error)) return false;
    await replace(open, save, earlier);
    throw error;
  } finally {
    inHand.delete(given.input.requestId);
    await reload();
  }
}

export async function discardSave(save: WaitingSave): Promise<void> {
  const open = vault();
  if (open) await replace(open, save, undefined).then(reload);
}

async function sendWaiting(open: Vault): Promise<void> {
  for (const save of waitingSaves()) {
    const { meetingId } = save.input;
    // The open form holds these entries too, and would take them for a co-teacher's.
    if (save.problem || openLog()?.meetingId === meetingId || vault() !== open) continue;
    try {
      await send(save, PASSIVE);
      await replace(open, save, undefined);
      if (vault() === open) sentSaves([...sentSaves(), save]);
    } catch (error) {
      if (mayPass(error) || codeOf(error) === 'UNAUTHENTICATED') return;
      const query = { query: MeetingDocument, variables: { id: meetingId }, context: PASSIVE };
      await client.query({ ...query, fetchPolicy: 'network-only' }).catch(() => undefined);
      await replace(open, save, { ...save, problem: messageOf(error) });
    }
    await reload();
  }
}

/** Sends what waits, until `signal` says that the vault is closed. A repeat is harmless, since it has the same request id. */
export async function keepSending(open: Vault, signal: AbortSignal): Promise<void> {
  otherTabs.addEventListener('message', () => void reload(), { signal });
  signal.addEventListener('abort', () => [waitingSaves, sentSaves].forEach((list) => list([])));
  await reload();
  while (!signal.aborted) {
    // The device's storage may fail for a moment too.
    await sendWaiting(open).catch(() => undefined);
    await pause(RETRY_MS, signal);
  }
}
