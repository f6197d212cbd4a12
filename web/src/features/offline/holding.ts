import { ApolloLink, makeVar } from '@apollo/client';
import { catchError, of, tap, throwError, timeout } from 'rxjs';
import { isUnanswered, noNetwork } from '../../api/errors.ts';
import type { ViewerFragment } from '../../generated/graphql.ts';
import { read, write } from './device.ts';
import { answer, type Asked, type HeldDays, NOTHING_HELD, remember } from './held-days.ts';
import { DAYS, keptVault, type Vault, vault } from './vault.ts';

// Weak wifi leaves a request hanging more often than it fails it.
const PATIENCE_MS = { online: 10_000, offline: 2500 };

export interface HeldSession {
  viewer: ViewerFragment;
  demo: boolean;
}

/** Whether the teacher's day last came from the device, and not from the server. */
export const offline = makeVar(false);

let session: HeldSession | undefined;
let held = NOTHING_HELD;

function store(): void {
  const open = vault();
  if (!open || open.userId !== session?.viewer.id) return;
  // The day then lasts only as long as the page.
  write(DAYS, open.seal.close(JSON.stringify({ session, held }))).catch(() => undefined);
}

/** Starts afresh when the user changes. */
export function holdFor(next: HeldSession | undefined): void {
  if (next?.viewer.id !== session?.viewer.id) {
    held = NOTHING_HELD;
    offline(false);
  }
  session = next;
}

async function stored({ seal }: Vault): Promise<{ session: HeldSession; held: HeldDays } | undefined> {
  const text = seal.open((await read<string>(DAYS)) ?? '');
  return text ? JSON.parse(text) : undefined;
}

/** Adds what this page has been given to what earlier ones left. */
export async function startStoring(open: Vault): Promise<void> {
  const earlier = (await stored(open))?.held ?? NOTHING_HELD;
  if (vault() !== open) return;
  held = {
    logbook: held.logbook ?? earlier.logbook,
    dates: { ...earlier.dates, ...held.dates },
    others: { ...earlier.others, ...held.others },
  };
  store();
}

/** Undefined if the device holds no day. Otherwise `resume` opens it, with no network. */
export async function heldSession(): Promise<(HeldSession & { resume(): void }) | undefined> {
  const open = await keptVault();
  const kept = open && (await stored(open));
  if (!kept) return undefined;
  const resume = (): void => {
    ({ session, held } = kept);
    offline(true);
    vault(open);
  };
  return { ...kept.session, resume };
}

/** Keeps the teacher's days as they pass, and answers from them when the server does not. */
export const holdingLink = new ApolloLink((operation, forward) => {
  const asked: Asked = { name: operation.operationName ?? '', variables: operation.variables };
  const askedBy = session?.viewer.id;
  const remembering = forward(operation).pipe(
    tap(({ data, errors }) => {
      if (!data || errors || !askedBy || askedBy !== session?.viewer.id) return;
      const before = held;
      held = remember(held, asked, data);
      if (held === before) return;
      offline(false);
      store();
    }),
  );
  if (!vault() || !answer(held, asked, new Date())) return remembering;

  return remembering.pipe(
    timeout({ first: PATIENCE_MS[offline() ? 'offline' : 'online'], with: () => throwError(noNetwork) }),
    catchError((error: unknown) => {
      const data = isUnanswered(error) && answer(held, asked, new Date());
      if (!data) return throwError(() => error);
      offline(true);
      return of({ data: data as Record<string, unknown> });
    }),
  );
});
