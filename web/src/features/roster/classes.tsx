import { useQuery } from '@apollo/client/react';
import { Plus, School, Users } from 'lucide-react';
import { useState } from 'react';
import { RosterClassesDocument, type RosterClassFragment as Section } from '../../generated/graphql.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { dateRange, mediumDate } from '../../ui/dates.ts';
import { Select } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { Empty } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { fullName } from '../../ui/words.ts';
import { useViewer } from '../auth/session.ts';
import { ClassSummary } from '../staffing/class-summary.tsx';
import { Filters, useFilter } from '../staffing/filters.tsx';
import { moreOf } from '../staffing/pages.ts';
import { ClassForm, EditClassDialog, EndClassDialog } from './class-dialogs.tsx';
import { EnrollmentsDialog } from './enrollments-dialog.tsx';

type Task = { kind: 'add' } | { kind: 'students' | 'edit' | 'end'; section: Section };

function Dates({ section: { firstDay, lastDay }, today }: { section: Section; today: string }) {
  if (!lastDay) return `From ${mediumDate(firstDay)}`;
  if (lastDay < firstDay) return <Badge>Never met</Badge>;
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      {dateRange(firstDay, lastDay)}
      {lastDay < today && <Badge>Ended</Badge>}
    </span>
  );
}

export function Classes({ today }: { today: string }) {
  const [params, change] = useUrlState();
  const includeEnded = params.has('ended');
  const query = useQuery(RosterClassesDocument, { variables: { ...useFilter(), includeEnded } });
  const managed = useViewer().account?.schoolIds;
  const [task, setTask] = useState<Task>();
  const dialog = { today, onClose: () => setTask(undefined) };

  const columns: Column<Section>[] = [
    { heading: 'Class', role: 'plain', cell: (section) => <ClassSummary section={section} /> },
    {
      heading: 'Teachers',
      cell: ({ assignments }) =>
        [...new Set(assignments.map(({ teacher }) => fullName(teacher)))].join(', ') || (
          <span className="text-muted">None</span>
        ),
    },
    { heading: 'Meets', cell: (section) => <Dates section={section} today={today} /> },
    {
      heading: 'Actions',
      role: 'actions',
      className: 'w-64',
      cell: (section) =>
        (!managed || managed.includes(section.school.id)) && (
          <div className="flex justify-end gap-2">
            <Button
              size="sm"
              icon={Users}
              aria-label={`Students of ${section.name}`}
              onClick={() => setTask({ kind: 'students', section })}
            >
              Students
            </Button>
            <Button
              size="sm"
              aria-label={`Edit ${section.name}`}
              onClick={() => setTask({ kind: 'edit', section })}
            >
              Edit
            </Button>
            <Button
              size="sm"
              variant="ghost"
              aria-label={`End ${section.name}`}
              onClick={() => setTask({ kind: 'end', section })}
            >
              End
            </Button>
          </div>
        ),
    },
  ];

  return (
    <div className={cardClass}>
      <Filters placeholder="Name, subject or room">
        <Select
          label="Show"
          value={includeEnded ? 'yes' : ''}
          onChange={(event) => change({ ended: event.target.value || null })}
        >
          <option value="">Current and future</option>
          <option value="yes">Ended ones too</option>
        </Select>
        <Button
          variant="primary"
          icon={Plus}
          className="self-end sm:justify-self-end"
          onClick={() => setTask({ kind: 'add' })}
        >
          Add class
        </Button>
      </Filters>
      <Loaded query={query} what="classes">
        {({ classes }) =>
          classes.nodes.length === 0 ? (
            <Empty
              icon={School}
              title="No classes match"
              hint="Change the search or the school, or add a class."
            />
          ) : (
            <>
              <Table label="Classes" columns={columns} rows={classes.nodes} rowKey={({ id }) => id} />
              <ShowMore page={classes.pageInfo} fetchMore={moreOf(query, 'classes')} />
            </>
          )
        }
      </Loaded>
      {task?.kind === 'add' && <ClassForm {...dialog} />}
      {task?.kind === 'edit' && <EditClassDialog section={task.section} {...dialog} />}
      {task?.kind === 'end' && <EndClassDialog section={task.section} {...dialog} />}
      {task?.kind === 'students' && <EnrollmentsDialog section={task.section} {...dialog} />}
    </div>
  );
}
