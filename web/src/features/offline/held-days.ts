import type {
  LogbookDayFragment,
  LogbookQuery,
  MeetingFragment,
  ScheduleQuery,
  TodayQuery,
} from '../../generated/graphql.ts';
import { addDays, daysBetween } from '../../ui/dates.ts';

const DAYS_EITHER_WAY = 7;
const KEPT_WHOLE = ['Voice', 'VoiceSchools'];

/** The teacher's current days, as the server last gave them. */
export interface HeldDays {
  logbook?: LogbookQuery['logbook'];
  dates: Record<string, { meetings: MeetingFragment[]; days: LogbookDayFragment[] }>;
  others: Record<string, object>;
}

export interface Asked {
  name: string;
  variables: { date?: string; through?: string | null; id?: string };
}

export const NOTHING_HELD: HeldDays = { dates: {}, others: {} };

function datesOf({ date = '', through }: Asked['variables']): string[] {
  return Array.from({ length: daysBetween(date, through ?? date) + 1 }, (_, index) => addDays(date, index));
}

function withSchedule(
  held: HeldDays,
  variables: Asked['variables'],
  { schedule, logbookDays }: ScheduleQuery,
): HeldDays {
  const on = <T extends { date: string }>(list: T[], date: string): T[] =>
    list.filter((each) => each.date === date);
  const given = datesOf(variables).map(
    (date) => [date, { meetings: on(schedule, date), days: on(logbookDays, date) }] as const,
  );
  const today = held.logbook?.today ?? '';
  const dates = Object.entries({ ...held.dates, ...Object.fromEntries(given) });
  return {
    ...held,
    dates: Object.fromEntries(
      dates.filter(([date]) => Math.abs(daysBetween(today, date)) <= DAYS_EITHER_WAY),
    ),
  };
}

/** A meeting that no schedule has brought is not the teacher's own, or not current. */
function withMeeting(held: HeldDays, meeting: MeetingFragment): HeldDays {
  const day = held.dates[meeting.date];
  if (!day) return held;
  const meetings = day.meetings.map((each) => (each.id === meeting.id ? meeting : each));
  return { ...held, dates: { ...held.dates, [meeting.date]: { ...day, meetings } } };
}

export function remember(held: HeldDays, { name, variables }: Asked, data: object): HeldDays {
  const { logbook, meeting, recordLog } = data as Partial<
    TodayQuery & Record<'meeting' | 'recordLog', MeetingFragment>
  >;
  if (name === 'Logbook' && logbook) return { ...held, logbook };
  if (name === 'Today' && logbook)
    return withSchedule({ ...held, logbook }, { date: logbook.today }, data as ScheduleQuery);
  if (name === 'Schedule') return withSchedule(held, variables, data as ScheduleQuery);
  if (name === 'Meeting' && meeting) return withMeeting(held, meeting);
  if (name === 'RecordLog' && recordLog) return withMeeting(held, recordLog);
  return KEPT_WHOLE.includes(name) ? { ...held, others: { ...held.others, [name]: data } } : held;
}

function scheduleIn(held: HeldDays, variables: Asked['variables']): ScheduleQuery | undefined {
  const wanted = datesOf(variables).map((date) => held.dates[date]);
  if (!wanted.every((day) => day !== undefined)) return undefined;
  return {
    schedule: wanted.flatMap(({ meetings }) => meetings),
    logbookDays: wanted.flatMap(({ days }) => days),
  };
}

/** The time moves on with the device's clock, but the date stays the server's: no later day has been opened. */
function logbookAt({ logbook, dates }: HeldDays, now: Date): HeldDays['logbook'] {
  const timeZone = logbook && dates[logbook.today]?.meetings[0]?.school.timeZone;
  if (!timeZone) return logbook;
  const [date, time = ''] = now.toLocaleString('sv-SE', { timeZone }).split(' ');
  return date === logbook.today ? { ...logbook, time: time.slice(0, 5) } : logbook;
}

/** Undefined for what the device does not hold. */
export function answer(held: HeldDays, { name, variables }: Asked, now: Date): object | undefined {
  const logbook = logbookAt(held, now);
  if (name === 'Logbook') return logbook && { logbook };
  if (name === 'Today') {
    const day = logbook && scheduleIn(held, { date: logbook.today });
    return day && { ...day, logbook: { ...logbook, recentCompliance: null } };
  }
  if (name === 'Schedule') return scheduleIn(held, variables);
  if (name === 'Meeting') {
    const meeting = Object.values(held.dates)
      .flatMap(({ meetings }) => meetings)
      .find(({ id }) => id === variables.id);
    return meeting && { meeting };
  }
  return held.others[name];
}
