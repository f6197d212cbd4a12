// Well under Prometheus's default limit of ten seconds for a scrape.
export const PATIENCE_MS = 4000;
export const ABANDON_MS = 60_000;

export type Reader<Result> = () => Promise<Result>;

/**
 * Makes a reader that rejects when it is slow. Callers share a reading that is under way, so that a stuck store
 * does not get one more query from every scrape, until that reading is given up for lost.
 */
export function patient<Result>(read: Reader<Result>, keepMs: number = 0): Reader<Result> {
  let last: { result: Promise<Result>; until: number } | undefined;

  return () => {
    if (!last || performance.now() >= last.until) {
      const reading = { result: (async () => read())(), until: performance.now() + ABANDON_MS };
      const settled = (): void => void (reading.until = performance.now() + keepMs);
      reading.result.then(settled, settled);
      last = reading;
    }
    const { result } = last;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The reading took too long')), PATIENCE_MS);
      void result.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  };
}
