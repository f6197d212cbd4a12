import { z } from 'zod';

const CLOSING_SECONDS = 3;

export const stopVariables = {
  UPHELD_DRAIN_SECONDS: z.coerce.number().min(0).max(600).default(0),
  UPHELD_STOP_SECONDS: z.coerce.number().min(1).max(3600).default(8),
};

export const stopSettings = z.object(stopVariables);

export type StopSettings = z.infer<typeof stopSettings>;

/** How long work under way may take. The rest of the limit is kept for the audit buffer, and for closing. */
export const patienceMs = ({ UPHELD_STOP_SECONDS: limit }: StopSettings): number =>
  1000 * (limit - Math.min(CLOSING_SECONDS, limit / 2));

/** Whether the work ended in time, well or badly. If not, it is left running. */
export function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const ended = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(ended, ended);
  });
}
