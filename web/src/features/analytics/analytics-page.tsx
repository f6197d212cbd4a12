import { useQuery } from '@apollo/client/react';
import clsx from 'clsx';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { LogbookDocument } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { rangeProblem, readFilter } from '../reports/report-filter.ts';
import { ScopeFields } from '../reports/scope-fields.tsx';
import { PeriodFields } from '../student/period-fields.tsx';
import { Breakdown } from './breakdown.tsx';
import { EntriesDialog } from './entries-dialog.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { Summary } from './summary.tsx';
import { Trends } from './trends.tsx';

export default function AnalyticsPage() {
  const [params, change] = useUrlState();
  const [exporting, setExporting] = useState(false);
  const query = useQuery(LogbookDocument);
  const chosen = query.data && readFilter(params, query.data.logbook.today);

  return (
    <Page
      title="Analytics"
      subtitle="Where accommodations are given and logged, and where they are not"
      actions={
        <Button
          icon={Download}
          disabled={!chosen || rangeProblem(chosen) !== undefined}
          onClick={() => setExporting(true)}
        >
          Export for publication
        </Button>
      }
    >
      <Loaded query={query} what="analytics" flush>
        {({ logbook: { today } }) => {
          const filter = readFilter(params, today);
          const problem = rangeProblem(filter);
          return (
            <>
              <section aria-label="Filters" className={clsx(cardClass, 'flex flex-col gap-3 p-4')}>
                <PeriodFields period={filter} today={today} />
                <div className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-3">
                  <ScopeFields filter={filter} today={today} onChange={change} />
                </div>
              </section>
              {problem ? (
                <Notice tone="bad" title={problem.title}>
                  {problem.text}
                </Notice>
              ) : (
                <>
                  <Summary filter={filter} />
                  <Trends filter={filter} />
                  <Breakdown filter={filter} />
                  <EntriesDialog filter={filter} />
                  {exporting && <ExportDialog filter={filter} onClose={() => setExporting(false)} />}
                </>
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
