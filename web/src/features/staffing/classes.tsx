import { useMutation, useQuery } from '@apollo/client/react';
import { School, UserPlus } from 'lucide-react';
import { useState } from 'react';
import {
  EndAssignmentDocument,
  type StaffedClassFragment as Section,
  StaffingClassesDocument,
} from '../../generated/graphql.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { dateRange, mediumDate } from '../../ui/dates.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Question } from '../../ui/question.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { Empty } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { toast, toastFailure } from '../../ui/toast.tsx';
import { fullName } from '../../ui/words.ts';
import { AddTeacherDialog, kindLabels } from './add-teacher-dialog.tsx';
import { ClassSummary } from './class-summary.tsx';
import { Filters, useFilter } from './filters.tsx';
import { moreOf } from './pages.ts';

type Assignment = Section['assignments'][number];

function Teacher({ section, assignment }: { section: Section; assignment: Assignment }) {
  const { teacher, kind, from, through } = assignment;
  const [asking, setAsking] = useState(false);
  const [end, { loading }] = useMutation(EndAssignmentDocument, {
    variables: { input: { classId: section.id, teacherId: teacher.id, from } },
  });
  const name = fullName(teacher);
  const added = kind !== 'ROSTER';

  const confirm = () => {
    setAsking(false);
    end().then(() => toast({ title: 'Assignment ended' }), toastFailure('The assignment was not ended'));
  };

  return (
    <li className="flex flex-wrap items-center gap-x-2">
      {name}
      {added && <Badge>{kindLabels[kind]}</Badge>}
      <span className="text-xs text-muted">
        {through ? dateRange(from, through) : `from ${mediumDate(from)}`}
      </span>
      {added && (
        <Button
          size="sm"
          variant="ghost"
          busy={loading}
          aria-label={`End the assignment of ${name}`}
          onClick={() => setAsking(true)}
        >
          End
        </Button>
      )}
      {asking && (
        <Question
          title="End this assignment?"
          description={`From today, it no longer gives ${name} access to ${section.name}. Logs that they wrote stay on record.`}
          yes="End assignment"
          no="Keep"
          onYes={confirm}
          onNo={() => setAsking(false)}
        />
      )}
    </li>
  );
}

function Teachers({ section }: { section: Section }) {
  if (section.assignments.length === 0) return <Badge tone="warn">No teacher</Badge>;
  return (
    <ul className="flex flex-col gap-1">
      {section.assignments.map((assignment) => (
        <Teacher
          key={`${assignment.teacher.id} ${assignment.kind} ${assignment.from}`}
          section={section}
          assignment={assignment}
        />
      ))}
    </ul>
  );
}

export function Classes({ today }: { today: string }) {
  const query = useQuery(StaffingClassesDocument, { variables: useFilter() });
  const [adding, setAdding] = useState<Section>();

  const columns: Column<Section>[] = [
    {
      heading: 'Class',
      role: 'plain',
      cell: (section) => <ClassSummary section={section} />,
    },
    { heading: 'Teachers', role: 'plain', cell: (section) => <Teachers section={section} /> },
    {
      heading: 'Actions',
      role: 'actions',
      className: 'w-40',
      cell: (section) => (
        <Button size="sm" icon={UserPlus} onClick={() => setAdding(section)}>
          Add teacher
        </Button>
      ),
    },
  ];

  return (
    <div className={cardClass}>
      <Filters placeholder="Name, subject or room" />
      <Loaded query={query} what="classes">
        {({ classes }) =>
          classes.nodes.length === 0 ? (
            <Empty
              icon={School}
              title="No classes match"
              hint="Change the search or the school. Classes come from Data Upload, or are added under Roster."
            />
          ) : (
            <>
              <Table label="Classes" columns={columns} rows={classes.nodes} rowKey={({ id }) => id} />
              <ShowMore page={classes.pageInfo} fetchMore={moreOf(query, 'classes')} />
            </>
          )
        }
      </Loaded>
      {adding && <AddTeacherDialog section={adding} today={today} onClose={() => setAdding(undefined)} />}
    </div>
  );
}
