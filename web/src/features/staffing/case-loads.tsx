import { useQuery } from '@apollo/client/react';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { type StaffedStudentFragment, StaffingStudentsDocument } from '../../generated/graphql.ts';
import { cardClass } from '../../ui/card.tsx';
import { Select } from '../../ui/field.tsx';
import { Loaded, retry } from '../../ui/loaded.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { Empty } from '../../ui/states.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { fullName } from '../../ui/words.ts';
import { AssignDialog } from './assign-dialog.tsx';
import { CaseLoadTable } from './case-load-table.tsx';
import { Filters, useFilter } from './filters.tsx';
import { moreOf } from './pages.ts';
import { NO_CASE_MANAGER, type StaffChoice, StaffPicker } from './staff-picker.tsx';

const ANYONE: StaffChoice = { id: '', label: 'Anyone' };

function ManagerFilter({ students }: { students: StaffedStudentFragment[] }) {
  const [params, change] = useUrlState();
  const [chosen, setChosen] = useState(ANYONE);
  const id = params.get('manager') ?? '';
  // After a reload the address has only an id, and the rows have the name.
  const listed = students.find(({ caseManager }) => caseManager?.id === id)?.caseManager;
  const known = [ANYONE, NO_CASE_MANAGER, chosen].find((choice) => choice.id === id);
  return (
    <StaffPicker
      label="Case manager"
      holding="CASE_MANAGER"
      text={known?.label ?? (listed ? fullName(listed) : 'One case manager')}
      others={[ANYONE, NO_CASE_MANAGER]}
      onChoose={(choice) => {
        setChosen(choice);
        change({ manager: choice.id || null });
      }}
    />
  );
}

export function CaseLoads({ today }: { today: string }) {
  const [params, change] = useUrlState();
  const manager = params.get('manager');
  const everyone = params.get('students') === 'all';
  const whose = manager === NO_CASE_MANAGER.id ? { unassigned: true } : { caseManagerId: manager };
  const query = useQuery(StaffingStudentsDocument, {
    variables: { ...useFilter(), ...whose, withPlans: everyone ? null : true },
  });
  const [selected, setSelected] = useState<StaffedStudentFragment[]>([]);
  const [assigning, setAssigning] = useState<StaffedStudentFragment[]>();

  return (
    <div className={cardClass}>
      <Filters placeholder="Name or ID">
        <ManagerFilter students={query.data?.students.nodes ?? []} />
        <Select
          label="Students"
          value={everyone ? 'all' : ''}
          onChange={(event) => change({ students: event.target.value || null })}
        >
          <option value="">With a plan</option>
          <option value="all">With or without a plan</option>
        </Select>
      </Filters>
      <Loaded query={query} what="students">
        {({ students }) =>
          students.nodes.length === 0 ? (
            <Empty
              icon={Users}
              title="No students match"
              hint="Change the search or the filters. Students come from Data Upload."
            />
          ) : (
            <>
              <CaseLoadTable
                students={students.nodes}
                today={today}
                selected={selected}
                onSelect={setSelected}
                onAssign={setAssigning}
              />
              <ShowMore page={students.pageInfo} fetchMore={moreOf(query, 'students')} />
            </>
          )
        }
      </Loaded>
      {assigning && (
        <AssignDialog
          students={assigning}
          today={today}
          onAssigned={() => {
            setSelected(selected.filter(({ id }) => !assigning.some((student) => student.id === id)));
            // The answer updates the rows. Only this filter can take one off the list.
            if (manager) retry(query);
          }}
          onClose={() => setAssigning(undefined)}
        />
      )}
    </div>
  );
}
