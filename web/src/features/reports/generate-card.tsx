import { useMutation } from '@apollo/client/react';
import { FilePlus2 } from 'lucide-react';
import { type ComplianceFilter, GenerateReportDocument, ReportsDocument } from '../../generated/graphql.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { DatePicker } from '../../ui/date-picker.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast, toastFailure } from '../../ui/toast.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { rangeProblem, readFilter } from './report-filter.ts';
import { ScopeFields } from './scope-fields.tsx';

export function GenerateCard({ filter, today }: { filter: ComplianceFilter; today: string }) {
  const [, change] = useUrlState();
  const problem = rangeProblem(filter);
  const [generate, { loading }] = useMutation(GenerateReportDocument, {
    refetchQueries: [ReportsDocument],
    onCompleted: () =>
      toast({ title: 'Report Generated', description: 'Compliance report has been generated successfully.' }),
  });
  // The address bar, unlike `filter`, already has a choice that is still being rendered.
  const start = () =>
    generate({ variables: { filter: readFilter(new URLSearchParams(location.search), today) } });

  return (
    <Card
      title="Generate New Report"
      description="The figures above follow this period and scope. A report freezes them."
    >
      <div className="flex flex-col gap-4 p-4">
        <div className="grid items-start gap-3 sm:grid-cols-2 lg:grid-cols-5 lg:has-[>:nth-child(6)]:grid-cols-4">
          <DatePicker
            label="From date"
            value={filter.from}
            today={today}
            onChange={(from) => change({ from })}
          />
          <DatePicker label="To date" value={filter.to} today={today} onChange={(to) => change({ to })} />
          <ScopeFields filter={filter} today={today} onChange={change} />
        </div>
        {problem && (
          <Notice tone="bad" title={problem.title}>
            {problem.text}
          </Notice>
        )}
        <Button
          variant="primary"
          icon={FilePlus2}
          className="sm:self-start"
          busy={loading}
          disabled={problem !== undefined}
          onClick={() => start().catch(toastFailure('Generation Failed'))}
        >
          {loading ? 'Generating...' : 'Generate Report'}
        </Button>
      </div>
    </Card>
  );
}
