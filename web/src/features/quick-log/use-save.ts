import { useApolloClient } from '@apollo/client/react';
import { use, useEffect, useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { codeOf, isUnanswered } from '../../api/errors.ts';
import { sendUntilAnswered } from '../../api/resend.ts';
import {
  MeetingDocument,
  type MeetingFragment,
  RecordLogDocument,
  type RecordLogInput,
} from '../../generated/graphql.ts';
import { useViewer } from '../auth/session.ts';
import { deliver } from '../offline/outbox.ts';
import { vault } from '../offline/vault.ts';
import type { EntryDraft } from './draft.ts';
import { PracticeContext } from './practice.ts';
import { toInput } from './review.ts';

// Weak wifi leaves a request hanging more often than it fails it.
const ANSWER_WITHIN_MS = 15_000;

export type SaveState = { phase: 'idle' | 'saving' } | { phase: 'waiting' | 'failed'; error: unknown };

/** `waiting` is safe on the device, which sends it when it can. */
export type Saved = 'saved' | 'waiting' | 'failed';

interface Log extends Pick<RecordLogInput, 'reason' | 'recordingIds'> {
  meeting: MeetingFragment;
  entries: EntryDraft[];
  /** The students whose waiting entries the form showed, and so replaces. */
  shownIds: string[];
}

interface Saver {
  state: SaveState;
  save: (log: Log) => Promise<Saved>;
  stopWaiting: () => void;
  dismissFailure: () => void;
}

export function useSave(): Saver {
  const client = useApolloClient();
  const authorId = useViewer().id;
  const practising = use(PracticeContext) !== null;
  const [state, setState] = useState<SaveState>({ phase: 'idle' });
  const last = useRef<{ content: string; requestId: string }>(null);
  const sending = useRef<AbortController>(null);

  // A save must never go out under the cookie of whoever signs in next.
  useEffect(() => () => sending.current?.abort(), []);

  async function sendFromPage(input: RecordLogInput): Promise<true> {
    const send = () =>
      client.mutate({
        mutation: RecordLogDocument,
        variables: { input },
        context: { fetchOptions: { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) } },
      });
    sending.current = new AbortController();
    await sendUntilAnswered(send, {
      signal: sending.current.signal,
      onWaiting: (error) => setState({ phase: 'waiting', error }),
    });
    return true;
  }

  const save: Saver['save'] = async ({ meeting, entries, shownIds, ...rest }) => {
    const log = { ...rest, meetingId: meeting.id, entries: entries.map(toInput) };
    // The same content keeps its id, so a save that arrived unanswered is not recorded twice.
    const content = JSON.stringify(log);
    if (last.current?.content !== content) last.current = { content, requestId: uuid() };
    const input = {
      ...log,
      requestId: last.current.requestId,
      authorId,
      deviceTime: new Date().toISOString(),
    };
    const seen = Object.fromEntries(entries.map((entry) => [entry.seen.student.id, entry.seen]));
    const device = practising ? null : vault();

    setState({ phase: 'saving' });
    try {
      const sent = await (device
        ? deliver(device, { input, seen, className: meeting.class.name, date: meeting.date }, shownIds)
        : sendFromPage(input));
      last.current = null;
      setState({ phase: 'idle' });
      return sent ? 'saved' : 'waiting';
    } catch (error) {
      // The refusal may come of a change to the meeting: a co-teacher's entry, or the due time passing.
      if (!isUnanswered(error) && codeOf(error) !== 'UNAUTHENTICATED') {
        await client
          .query({ query: MeetingDocument, variables: { id: log.meetingId }, fetchPolicy: 'network-only' })
          .catch(() => undefined);
      }
      setState({ phase: 'failed', error });
      return 'failed';
    }
  };

  return {
    state,
    save,
    stopWaiting: () => sending.current?.abort(),
    dismissFailure: () => setState({ phase: 'idle' }),
  };
}
