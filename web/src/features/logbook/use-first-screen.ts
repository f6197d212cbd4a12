import { useEffect, useState } from 'react';
import { client } from '../../api/client.ts';
import {
  ComplianceDocument,
  LogbookDocument,
  PlanStatsDocument,
  ScheduleDocument,
  TodayDocument,
  UnconfirmedRecordingsDocument,
  VoiceDocument,
  VoiceSchoolsDocument,
} from '../../generated/graphql.ts';
import { useViewer } from '../auth/session.ts';
import { recentPeriod } from './recent-period.ts';

// Requests of their own, so that a service that is down holds up only its own part.
const BESIDE = [PlanStatsDocument, VoiceSchoolsDocument, VoiceDocument, UnconfirmedRecordingsDocument];

/**
 * Asks at once for all that the day's parts will ask for, none of it waiting for another answer. `loaded` means that
 * the cache has today as it is now. After `failed`, each part asks for itself, and shows its own failure.
 */
export function useFirstScreen(): 'loading' | 'loaded' | 'failed' {
  const teacherId = useViewer().id;
  const [state, setState] = useState<ReturnType<typeof useFirstScreen>>('loading');

  useEffect(() => {
    let left = false;
    for (const query of BESIDE) client.query({ query, fetchPolicy: 'network-only' }).catch(() => undefined);
    client.query({ query: TodayDocument, fetchPolicy: 'no-cache' }).then(
      ({ data }) => {
        // Whoever signs in next must not find it in the cache.
        if (left || !data) return;
        const { today, recentCompliance: compliance } = data.logbook;
        client.writeQuery({ query: LogbookDocument, data });
        client.writeQuery({ query: ScheduleDocument, variables: { date: today, through: today }, data });
        const filter = recentPeriod(today, teacherId);
        if (compliance)
          client.writeQuery({ query: ComplianceDocument, variables: { filter }, data: { compliance } });
        setState('loaded');
      },
      () => setState('failed'),
    );
    return () => void (left = true);
  }, [teacherId]);
  return state;
}
