import { UNREAD_HEADER } from '@upheld/platform/process';
import type { IncomingMessage } from 'node:http';

/** The waits before the second and third tries. */
export const RETRY_WAITS_MS = [0, 100];

/** How far a request came that got no answer. */
export type Fate = 'unsent' | 'cut' | 'other';

export const wasUnread = ({
  statusCode,
  headers,
}: Pick<IncomingMessage, 'statusCode' | 'headers'>): boolean =>
  statusCode === 408 && UNREAD_HEADER in headers;

export function fateOf(error: unknown, connected: boolean): Fate {
  if (!connected) return 'unsent';
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ECONNRESET' || code === 'EPIPE' ? 'cut' : 'other';
}

/** A service that was cut off may have committed first, so a write is then not sent again. */
export const mayRetry = (fate: Fate, repeatable: boolean): boolean =>
  fate === 'unsent' || (fate === 'cut' && repeatable);

/** Of an operation as the query planner prints it, which is first in its document. */
export const isQuery = (operation: string = ''): boolean => /^\s*(\{|query\b)/.test(operation);
