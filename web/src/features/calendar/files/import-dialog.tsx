import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { useState } from 'react';
import {
  type CalendarFileInput,
  ImportCalendarDocument,
  PreviewCalendarImportDocument,
} from '../../../generated/graphql.ts';
import { isDate } from '../../../ui/dates.ts';
import { FailureNotice } from '../../../ui/failure-notice.tsx';
import { Checkbox, FieldError } from '../../../ui/field.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { useAttempt } from '../../../ui/use-attempt.ts';
import { useSettled } from '../../../ui/use-settled.ts';
import { count } from '../../../ui/words.ts';
import { FileChooser } from '../../imports/file-chooser.tsx';
import { EditDialog } from '../../roster/edit-dialog.tsx';
import { LineField } from '../../roster/fields.tsx';
import { useDraft } from '../../roster/use-draft.ts';
import type { Calendar } from '../vocabulary.ts';
import { encoded } from './encode.ts';
import { LabelList } from './label-list.tsx';
import type { Correction } from './meanings.ts';
import { PreviewSummary, ProblemNotices } from './preview-summary.tsx';

const ACCEPTED = {
  extensions: ['.ics', '.ical', '.csv', '.tsv', '.txt', '.xlsx', '.xls', '.zip'],
  noun: 'a calendar or a spreadsheet',
  inWords: '.ics, .csv or .xlsx',
  most: 5,
};

const KINDS = {
  iCalendar:
    'Exported from Google Calendar, Outlook or the school\'s site. Titles such as "A Day", "No School" and "Early Release" are understood.',
  'A table of days': 'The column date, with any of end_date, name, cycle_day, bell_schedule and school_day.',
  'A table of bells':
    'The columns period, start_time and end_time, with bell_schedule and cycle_day if they differ by day.',
};

function Kinds() {
  return (
    <dl className="flex flex-col gap-2">
      {Object.entries(KINDS).map(([kind, text]) => (
        <div key={kind}>
          <dt className="font-medium">{kind}</dt>
          <dd className="text-muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Choices {
  firstDay: string;
  lastDay: string;
  closeUnlisted: boolean | null;
  corrections: Correction[];
}

const dateOrNull = (text: string): string | null => (isDate(text) ? text : null);

export function ImportDialog({ calendar, onClose }: { calendar: Calendar; onClose: () => void }) {
  const client = useApolloClient();
  const [chosen, setChosen] = useState<{ files: File[]; contents: CalendarFileInput[] }>({
    files: [],
    contents: [],
  });
  const encoding = useAttempt();
  const { values, dirty, set } = useDraft<Choices>({
    firstDay: '',
    lastDay: '',
    closeUnlisted: null,
    corrections: [],
  });
  const [firstDay, lastDay] = [useSettled(values.firstDay), useSettled(values.lastDay)];
  const input = {
    ...values,
    schoolId: calendar.school.id,
    files: chosen.contents,
    firstDay: dateOrNull(firstDay),
    lastDay: dateOrNull(lastDay),
  };
  const hasFiles = chosen.files.length > 0;
  const query = useQuery(
    PreviewCalendarImportDocument,
    hasFiles ? { variables: { input }, fetchPolicy: 'no-cache' } : skipToken,
  );
  const stale = encoding.busy || query.loading || firstDay !== values.firstDay || lastDay !== values.lastDay;
  const current = hasFiles && !stale && !query.error ? query.data?.previewCalendarImport : undefined;

  const obstacle = !hasFiles
    ? 'Choose a file.'
    : !current
      ? 'There is no preview of these choices yet.'
      : current.errorCount > 0 && 'Files with an error cannot be imported.';
  const dateField = (label: string, field: 'firstDay' | 'lastDay') => (
    <LineField type="date" label={label} value={values[field]} onChange={(date) => set({ [field]: date })} />
  );

  return (
    <EditDialog
      size="md"
      title="Import a calendar"
      description={`For ${calendar.school.name}. Only the dates and bell schedules in the files change.`}
      action="Import calendar"
      done="Calendar imported"
      problems={{ files: obstacle }}
      save={() =>
        client.mutate({
          mutation: ImportCalendarDocument,
          variables: { input, revision: current?.revision ?? '' },
        })
      }
      {...{ dirty, onClose }}
    >
      {(errors) => (
        <>
          <FileChooser
            accepted={ACCEPTED}
            files={chosen.files}
            onChange={(files) =>
              encoding.run(async () => setChosen({ files, contents: await encoded(files) }))
            }
          />
          <FailureNotice title="The file was not added" error={encoding.error} />
          <div role="alert" className="empty:hidden">
            <FieldError id="calendar-files-error" error={errors.files} />
          </div>
          {hasFiles ? (
            <Loaded flush query={{ ...query, data: query.data ?? query.previousData }} what="the preview">
              {({ previewCalendarImport: preview }) => (
                <div aria-busy={stale} className="flex flex-col gap-3">
                  <PreviewSummary {...{ preview, calendar }} />
                  <ProblemNotices {...preview} />
                  {preview.counts.unlistedDays > 0 && (
                    <Checkbox
                      checked={values.closeUnlisted ?? preview.closesUnlisted}
                      onChange={(closeUnlisted) => set({ closeUnlisted })}
                    >
                      No school on the {count(preview.counts.unlistedDays, 'weekday')} that the files skip
                    </Checkbox>
                  )}
                  <div className="grid grid-cols-2 gap-3">
                    {dateField('First day (optional)', 'firstDay')}
                    {dateField('Last day (optional)', 'lastDay')}
                  </div>
                  <LabelList
                    labels={preview.labels}
                    cycleDays={[...calendar.cycleDays, ...preview.counts.cycleDays.map(({ name }) => name)]}
                    bellSchedules={[...calendar.bellSchedules, ...preview.bellSchedules].map(
                      ({ name }) => name,
                    )}
                    corrections={values.corrections}
                    onChange={(corrections) => set({ corrections })}
                  />
                </div>
              )}
            </Loaded>
          ) : (
            <Kinds />
          )}
        </>
      )}
    </EditDialog>
  );
}
