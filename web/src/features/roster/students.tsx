import { useQuery } from '@apollo/client/react';
import { Plus, Users } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { type RosterStudentFragment as Student, RosterStudentsDocument } from '../../generated/graphql.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { cardClass } from '../../ui/card.tsx';
import { mediumDate } from '../../ui/dates.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { Empty } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { dotted } from '../../ui/words.ts';
import { studentName } from '../ledger/vocabulary.ts';
import { Filters, useFilter } from '../staffing/filters.tsx';
import { moreOf } from '../staffing/pages.ts';
import { useManagedSchools } from './fields.tsx';
import { EditStudentDialog, StudentForm, TransferDialog, WithdrawDialog } from './student-dialogs.tsx';

type Task = { kind: 'add' } | { kind: 'edit' | 'move' | 'withdraw'; student: Student };

export function Students({ today }: { today: string }) {
  const query = useQuery(RosterStudentsDocument, { variables: useFilter() });
  const { schools = [] } = useManagedSchools();
  const [task, setTask] = useState<Task>();
  const onClose = () => setTask(undefined);

  const columns: Column<Student>[] = [
    {
      heading: 'Student',
      role: 'plain',
      cell: (student) => (
        <>
          <Link to={`/students/${student.id}`} className="font-medium text-link hover:underline">
            {studentName(student)}
          </Link>
          <p className="text-xs text-muted">
            {dotted(student.studentNumber, student.grade && `Grade ${student.grade}`)}
          </p>
        </>
      ),
    },
    {
      heading: 'School',
      cell: ({ school, withdrawnFrom }) => (
        <span className="flex flex-wrap items-center gap-x-2">
          {school.name}
          {withdrawnFrom && <Badge tone="warn">Withdrawn from {mediumDate(withdrawnFrom)}</Badge>}
        </span>
      ),
    },
    {
      heading: 'Plans',
      className: 'w-36',
      cell: ({ plans }) =>
        plans.map(({ planType }) => planType).join(', ') || <span className="text-muted">None</span>,
    },
    {
      heading: 'Actions',
      role: 'actions',
      className: 'w-64',
      cell: (student) =>
        schools.some(({ id }) => id === student.school.id) && (
          <div className="flex justify-end gap-2">
            <Button
              size="sm"
              aria-label={`Edit ${studentName(student)}`}
              onClick={() => setTask({ kind: 'edit', student })}
            >
              Edit
            </Button>
            {schools.length > 1 && (
              <Button
                size="sm"
                aria-label={`Move ${studentName(student)} to another school`}
                onClick={() => setTask({ kind: 'move', student })}
              >
                Move
              </Button>
            )}
            <Button
              size="sm"
              variant="ghost"
              aria-label={`Withdraw ${studentName(student)}`}
              onClick={() => setTask({ kind: 'withdraw', student })}
            >
              Withdraw
            </Button>
          </div>
        ),
    },
  ];

  return (
    <div className={cardClass}>
      <Filters placeholder="Name or ID">
        <Button
          variant="primary"
          icon={Plus}
          className="self-end sm:col-start-2 sm:justify-self-end lg:col-start-4"
          onClick={() => setTask({ kind: 'add' })}
        >
          Add student
        </Button>
      </Filters>
      <Loaded query={query} what="students">
        {({ students }) =>
          students.nodes.length === 0 ? (
            <Empty
              icon={Users}
              title="No students match"
              hint="Change the search or the school, or add a student."
            />
          ) : (
            <>
              <Table label="Students" columns={columns} rows={students.nodes} rowKey={({ id }) => id} />
              <ShowMore page={students.pageInfo} fetchMore={moreOf(query, 'students')} />
            </>
          )
        }
      </Loaded>
      {task?.kind === 'add' && <StudentForm onClose={onClose} />}
      {task?.kind === 'edit' && <EditStudentDialog student={task.student} onClose={onClose} />}
      {task?.kind === 'move' && <TransferDialog student={task.student} today={today} onClose={onClose} />}
      {task?.kind === 'withdraw' && <WithdrawDialog student={task.student} today={today} onClose={onClose} />}
    </div>
  );
}
