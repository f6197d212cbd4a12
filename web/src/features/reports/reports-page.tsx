import { useQuery } from '@apollo/client/react';
import { LogbookDocument } from '../../generated/graphql.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { Figures } from './figures.tsx';
import { GenerateCard } from './generate-card.tsx';
import { ReportDesk } from './report-desk.tsx';
import { rangeProblem, readFilter } from './report-filter.ts';
import { ReportList } from './report-list.tsx';

function Period({ today }: { today: string }) {
  const [params] = useUrlState();
  const filter = readFilter(params, today);
  return (
    <>
      <Figures filter={rangeProblem(filter) ? null : filter} />
      <GenerateCard filter={filter} today={today} />
    </>
  );
}

export default function ReportsPage() {
  return (
    <Page
      title="Compliance Reports"
      subtitle="Review daily compliance logs and generate reports for submission"
    >
      <Loaded query={useQuery(LogbookDocument)} what="statistics" flush>
        {({ logbook }) => <Period today={logbook.today} />}
      </Loaded>
      <ReportDesk>
        <ReportList />
      </ReportDesk>
    </Page>
  );
}
