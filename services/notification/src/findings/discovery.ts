import type { Facts } from '../kinds/kind.ts';
import type { KindName } from '../kinds/kinds.ts';

/** Something that a person should be told once. */
export interface Discovery {
  kind: KindName;
  facts: Facts;
  /** Unless it is given, those who answer for the student. */
  recipientId?: string;
  /** Whoever was told one of these keys knows it already. */
  sameAs?: string[];
  /** Those of a kind that share it make one notification. */
  group?: string;
  /** A sweep or an old event brought it up, so it joins the others of its kind. */
  uncovered?: boolean;
  /** The trace of the event that brought it up. */
  trace?: string | undefined;
}

export type Addressed = Discovery & { recipientId: string };

export const dayGroup = (teacherId: string, date: string): string => `${teacherId}/${date}`;

const FRESH_MS = 3_600_000;

export const isOld = (at: Date, now: Date): boolean => now.getTime() - at.getTime() > FRESH_MS;
