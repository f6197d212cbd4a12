export const IDLE_SECONDS = 30 * 60;
const IDLE_LIMIT_MS = IDLE_SECONDS * 1000;
const EXTEND_EVERY_MS = 60_000;
export const WARNING_SECONDS = 300;

/** Instants on the browser's clock. The server gives only durations, so the two need not agree. */
export interface IdleClock {
  activeAt: number;
  /** When the server was last asked for more time. */
  askedAt: number;
  /** When the server's session ends. */
  expiresAt: number;
}

/** Opening the page is activity. */
export function startClock(now: number, expiresInSeconds: number): IdleClock {
  const expiresAt = now + expiresInSeconds * 1000;
  return { activeAt: now, askedAt: expiresAt - IDLE_LIMIT_MS, expiresAt };
}

export function secondsLeft({ activeAt, expiresAt }: IdleClock, now: number): number {
  return Math.max(0, Math.ceil((Math.min(activeAt + IDLE_LIMIT_MS, expiresAt) - now) / 1000));
}

/** Once the warning shows, only its button counts: reaching for "Logout Now" must not dismiss it. */
export function afterActivity(clock: IdleClock, now: number): IdleClock {
  return secondsLeft(clock, now) > WARNING_SECONDS ? { ...clock, activeAt: now } : clock;
}

export function shouldExtend({ activeAt, askedAt }: IdleClock, now: number): boolean {
  return activeAt > askedAt && now - askedAt >= EXTEND_EVERY_MS;
}
