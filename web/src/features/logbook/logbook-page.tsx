import { skipToken, useQuery, useReactiveVar } from '@apollo/client/react';
import { useEffect } from 'react';
import {
  LogbookDocument,
  type LogbookQuery,
  ScheduleDocument,
  type ScheduleQuery,
} from '../../generated/graphql.ts';
import { fullDate } from '../../ui/dates.ts';
import { Loaded, type Query } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { dotted } from '../../ui/words.ts';
import { isPending } from '../ledger/progress.ts';
import { waitingSaves } from '../offline/outbox.ts';
import { UnsentList } from '../offline/unsent-list.tsx';
import { AskedLog } from './asked-log.tsx';
import { FollowUpsPart, PlansToSignPart } from './day-parts.tsx';
import { Filters } from './filters.tsx';
import { KpiTiles } from './kpi-tiles.tsx';
import { MeetingList } from './meeting-list.tsx';
import { NextUpBanner } from './next-up-banner.tsx';
import { PanelStack } from './panel-stack.tsx';
import { describeDate } from './school-days.ts';
import { useFirstScreen } from './use-first-screen.ts';
import { useLiveDay } from './use-live-day.ts';
import { readView } from './view.ts';

const CLOCK_REFRESH_MS = 60_000;

interface LogbookProps extends LogbookQuery {
  todays: Query<ScheduleQuery>;
}

function Day({ logbook, todays }: LogbookProps) {
  const { today } = logbook;
  const [params] = useUrlState();
  const view = readView(params, today);
  const other = useQuery(
    ScheduleDocument,
    view.range === 'today' ? skipToken : { variables: { date: view.from, through: view.through } },
  );
  const shown = view.range === 'today' ? todays : other;
  useLiveDay();

  return (
    <>
      <KpiTiles today={today} schedule={todays} />
      <Filters
        view={view}
        today={today}
        meetings={shown.data?.schedule ?? []}
        days={(view.range ? todays : shown).data?.logbookDays ?? []}
      />
      <Loaded query={shown} what="classes" flush>
        {({ schedule, logbookDays }) => (
          <MeetingList meetings={schedule} calendar={logbookDays} view={view} logbook={logbook} />
        )}
      </Loaded>
    </>
  );
}

export default function LogbookPage() {
  const first = useFirstScreen();
  const fetchPolicy = first === 'loaded' ? 'cache-first' : 'cache-and-network';
  // The date and time are the school's, so only the server knows them.
  const query = useQuery(
    LogbookDocument,
    first === 'loading'
      ? skipToken
      : { fetchPolicy, pollInterval: CLOCK_REFRESH_MS, skipPollAttempt: () => document.hidden },
  );
  const { data, client } = query;
  const today = data?.logbook.today;
  const todays = useQuery(
    ScheduleDocument,
    today ? { fetchPolicy, variables: { date: today, through: today } } : skipToken,
  );
  const waiting = useReactiveVar(waitingSaves).map(({ input }) => input.meetingId);
  const toLog = todays.data?.schedule.filter(({ id }) => !waiting.includes(id));

  useEffect(() => {
    // Each query shows its own failure.
    const catchUp = () =>
      !document.hidden && client.refetchQueries({ include: 'active' }).catch(() => undefined);
    document.addEventListener('visibilitychange', catchUp);
    return () => document.removeEventListener('visibilitychange', catchUp);
  }, [client]);

  return (
    <Page
      title="Daily Schedule & Logbook"
      subtitle={today && dotted(fullDate(today), describeDate(todays.data?.logbookDays ?? [], today))}
    >
      <PanelStack today={today}>
        <UnsentList />
        {data && toLog && (toLog.some(isPending) || waiting.length === 0) && (
          <NextUpBanner logbook={data.logbook} meetings={toLog} />
        )}
        {data && toLog && !query.loading && !todays.loading && (
          <AskedLog meetings={toLog} time={data.logbook.time} />
        )}
        <PlansToSignPart />
        <FollowUpsPart />
        <Loaded query={query} what="your day" flush>
          {({ logbook }) => <Day logbook={logbook} todays={todays} />}
        </Loaded>
      </PanelStack>
    </Page>
  );
}
