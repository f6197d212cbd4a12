import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { createContext, use } from 'react';
import { client, unauthenticated } from '../../api/client.ts';
import { isUnanswered, noNetwork } from '../../api/errors.ts';
import {
  SessionDocument,
  type SessionQuery,
  SignInDocument,
  type SignInMutationVariables,
  SignOutDocument,
  type ViewerFragment,
} from '../../generated/graphql.ts';
import { toast } from '../../ui/toast.tsx';
import { fullName } from '../../ui/words.ts';
import { heldSession, holdFor } from '../offline/holding.ts';
import { agreesToLeave } from '../offline/leaving.ts';
import { lockVault, wipeUnsent } from '../offline/vault.ts';
import { forgetKeptLog, keepOpenLog } from '../unsaved-work/kept-log.ts';
import { IDLE_SECONDS, secondsLeft, startClock } from './idle-clock.ts';
import { readClock, writeClock } from './shared-clock.ts';

type SessionState =
  | { status: 'loading' }
  | { status: 'failed'; error: unknown }
  | { status: 'known'; viewer: ViewerFragment | null; demo: boolean; expired: boolean };

const PATIENCE_MS = 8000;

const state = makeVar<SessionState>({ status: 'loading' });

// Tabs share one cookie, so each must learn when another signs in or out.
const otherTabs = new BroadcastChannel('upheld.session');

let refused = false;

function currentViewer(): ViewerFragment | null {
  const current = state();
  return current.status === 'known' ? current.viewer : null;
}

async function enter(session: SessionQuery['session'], changes: { demo?: boolean; expired?: boolean } = {}) {
  const before = state();
  const viewer = session?.user ?? null;
  if (viewer) refused = false;
  if (currentViewer() && currentViewer()?.id !== viewer?.id) {
    keepOpenLog();
    // The next person at this computer must find no student in memory or on the screen.
    state({ status: 'loading' });
    await client.clearStore();
  }
  if (session) writeClock(startClock(Date.now(), session.expiresInSeconds));
  const { demo = before.status === 'known' && before.demo, expired = false } = changes;
  await lockVault(viewer?.id);
  holdFor(viewer ? { viewer, demo } : undefined);
  state({ status: 'known', viewer, demo, expired });
}

/** A teacher's day, if the device holds one and the teacher has not been idle for too long. */
async function sessionOnDevice(): ReturnType<typeof heldSession> {
  const held = await heldSession().catch(() => undefined);
  return held && secondsLeft({ ...readClock(), expiresAt: Infinity }, Date.now()) > 0 ? held : undefined;
}

export async function loadSession(): Promise<void> {
  const asked = client.query({ query: SessionDocument, fetchPolicy: 'no-cache' });
  const givenUp = new Promise<never>((_, reject) =>
    setTimeout(async () => (await sessionOnDevice()) && reject(noNetwork()), PATIENCE_MS),
  );
  try {
    const { data } = await Promise.race([asked, givenUp]);
    await enter(data?.session ?? null, { demo: data?.installation.demo ?? false });
  } catch (error) {
    const held = isUnanswered(error) && state().status !== 'known' && (await sessionOnDevice());
    if (held) {
      held.resume();
      return enter({ user: held.viewer, expiresInSeconds: IDLE_SECONDS }, { demo: held.demo });
    }
    if (state().status !== 'known') await lockVault();
    keepOpenLog();
    state({ status: 'failed', error });
    await client.clearStore();
  }
}

export function watchSession(): void {
  otherTabs.onmessage = ({ data }: MessageEvent<'signed-in' | 'signed-out' | 'expired'>) => {
    void (data === 'signed-in' ? loadSession() : enter(null, { expired: data === 'expired' }));
    if (data !== 'signed-out') return;
    forgetKeptLog();
    // The server's refusal came before this news, and was taken for a session that had run out.
    if (refused) location.assign('/');
  };
  unauthenticated.subscribe(() => {
    if (!currentViewer()) return;
    refused = true;
    void enter(null, { expired: true });
  });
  void loadSession();
}

export async function signIn(variables: SignInMutationVariables): Promise<void> {
  const { data } = await client.mutate({ mutation: SignInDocument, variables, fetchPolicy: 'no-cache' });
  if (!data) return;
  await enter(data.signIn);
  otherTabs.postMessage('signed-in');
  toast({ title: 'Welcome back!', description: `Logged in as ${fullName(data.signIn.user)}` });
}

/** For a sign-in that was finished by its second step. */
export async function announceSignIn(): Promise<void> {
  await loadSession();
  const viewer = currentViewer();
  if (!viewer) return;
  otherTabs.postMessage('signed-in');
  toast({ title: 'Welcome back!', description: `Logged in as ${fullName(viewer)}` });
}

/** For a page that has had the server start or end the session by another way than signing in or out. */
export async function reloadSession(): Promise<void> {
  await loadSession();
  otherTabs.postMessage('signed-in');
}

export async function signOut(title = 'Logged out'): Promise<void> {
  const userId = currentViewer()?.id ?? '';
  if (!(await agreesToLeave(userId))) return;
  await client.mutate({ mutation: SignOutDocument });
  otherTabs.postMessage('signed-out');
  await Promise.all([enter(null), wipeUnsent(userId)]);
  forgetKeptLog();
  toast({ title, description: 'See you next time!' });
}

/** Clears the screen even when the server cannot be told, whose own session then runs out. */
export async function expireSession(): Promise<void> {
  await enter(null, { expired: true });
  otherTabs.postMessage('expired');
  await client.mutate({ mutation: SignOutDocument }).catch(() => undefined);
}

export function useSession(): SessionState {
  return useReactiveVar(state);
}

export const ViewerContext = createContext<ViewerFragment | null>(null);

export function useViewer(): ViewerFragment {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer was called outside the signed-in routes.');
  return viewer;
}
