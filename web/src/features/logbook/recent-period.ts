import type { ComplianceFilter } from '../../generated/graphql.ts';
import { addDays } from '../../ui/dates.ts';
import { useViewer } from '../auth/session.ts';

export const RECENT_DAYS = 30;

/** Names the teacher, since one who is also an admin would otherwise get the whole school. */
export function recentPeriod(today: string, teacherId: string): ComplianceFilter {
  return { from: addDays(today, 1 - RECENT_DAYS), to: today, teacherId };
}

export const useRecentPeriod = (today: string): ComplianceFilter => recentPeriod(today, useViewer().id);
