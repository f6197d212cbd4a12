import { skipToken, useQuery } from '@apollo/client/react';
import { CalendarOff, ChevronLeft, ChevronRight, Printer } from 'lucide-react';
import { LogbookDocument, ScheduleDocument } from '../../generated/graphql.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { addDays, dateRange, isDate, sundayOf } from '../../ui/dates.ts';
import { Select } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { classChoices } from '../ledger/class-choices.ts';
import { PanelStack } from '../logbook/panel-stack.tsx';
import { useLiveDay } from '../logbook/use-live-day.ts';
import { UnsentList } from '../offline/unsent-list.tsx';
import { ClassWeek } from './class-week.tsx';
import { useWeekDrafts } from './use-week-drafts.ts';
import { WeekSheet } from './week-sheet.tsx';

export default function WeekPage() {
  const [params, change] = useUrlState();
  const logbook = useQuery(LogbookDocument);
  const today = logbook.data?.logbook.today;
  const asked = params.get('date');
  const from = isDate(asked) ? sundayOf(asked) : today && sundayOf(today);
  const week = useQuery(
    ScheduleDocument,
    from ? { variables: { date: from, through: addDays(from, 6) } } : skipToken,
  );
  const [drafts, changeDraft] = useWeekDrafts();
  useLiveDay();

  const expected = week.data?.schedule.filter(({ slots }) => slots.length > 0) ?? [];
  const classes = classChoices(expected);
  const chosen = classes.find(({ id }) => id === params.get('class')) ?? classes[0];
  const meetings = expected.filter((meeting) => meeting.class.id === chosen?.id);
  const period = from && dateRange(from, addDays(from, 6));
  const label = `${chosen?.label}, ${period}`;
  const [classId, date] =
    Object.keys(drafts)
      .find((id) => !meetings.some((meeting) => meeting.id === id))
      ?.split('_') ?? [];
  const step = (days: number) => () => from && change({ date: addDays(from, days) });

  return (
    <Page
      title="Week Grid"
      subtitle={period}
      actions={
        <Button icon={Printer} disabled={!chosen} onClick={() => print()}>
          Print
        </Button>
      }
    >
      <PanelStack today={today}>
        <UnsentList />
        <div className="flex flex-wrap items-center gap-2">
          <div className="w-64 max-sm:w-full">
            <Select
              hideLabel
              label="Class"
              value={chosen?.id ?? ''}
              onChange={(event) => change({ class: event.target.value })}
            >
              {classes.map(({ id, label: name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </div>
          <IconButton variant="secondary" label="Previous week" icon={ChevronLeft} onClick={step(-7)} />
          <Button onClick={() => change({ date: null })}>This week</Button>
          <IconButton variant="secondary" label="Next week" icon={ChevronRight} onClick={step(7)} />
        </div>
        {week.data && classId && date && (
          <Notice
            tone="warn"
            title="You have marks in another class or week that are not saved"
            action={
              <div className="flex gap-2">
                <Button onClick={() => changeDraft(`${classId}_${date}`, () => ({}))}>Discard</Button>
                <Button onClick={() => change({ class: classId, date })}>Show them</Button>
              </div>
            }
          />
        )}
        <Loaded query={from ? week : { ...logbook, data: undefined }} what="the week" flush>
          {() =>
            chosen ? (
              <>
                <ClassWeek
                  key={`${chosen.id} ${from}`}
                  {...{ label, meetings, drafts }}
                  onChange={changeDraft}
                />
                <WeekSheet label={label} meetings={meetings} />
              </>
            ) : (
              <div className={cardClass}>
                <Empty
                  icon={CalendarOff}
                  title="Nothing to log this week"
                  hint="None of your classes has a student with accommodations. Try another week."
                />
              </div>
            )
          }
        </Loaded>
      </PanelStack>
    </Page>
  );
}
