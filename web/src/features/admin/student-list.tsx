import { useQuery } from '@apollo/client/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  StudentsToSeeToDocument,
  type StudentsToSeeToQuery,
  type StudentsToSeeToQueryVariables,
} from '../../generated/graphql.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { ShowMore } from '../../ui/show-more.tsx';
import { Empty } from '../../ui/states.tsx';
import { dotted, fullName } from '../../ui/words.ts';
import { moreOf } from '../staffing/pages.ts';

interface StudentListProps {
  filter: Omit<StudentsToSeeToQueryVariables, 'after'>;
  /** Shown when there is nobody. */
  allWell: string;
  /** The end of a student's row. */
  children: (student: StudentsToSeeToQuery['students']['nodes'][number]) => ReactNode;
}

/** The students whom a row of the attention card counts. */
export function StudentList({ filter, allWell, children }: StudentListProps) {
  const query = useQuery(StudentsToSeeToDocument, { variables: filter });
  return (
    <div className="p-4">
      <Loaded query={query} what="students" flush>
        {({ students }) =>
          students.nodes.length === 0 ? (
            <Empty icon={CircleCheck} title="Nobody is left out" hint={allWell} />
          ) : (
            <>
              <ul aria-label="Students" className="divide-y">
                {students.nodes.map((student) => (
                  <li
                    key={student.id}
                    className="flex flex-wrap items-center gap-2 py-3 first:pt-0 last:pb-0"
                  >
                    <div className="min-w-0 flex-1 basis-48">
                      <p className="font-medium">{fullName(student)}</p>
                      <p className="text-muted">{dotted(student.studentNumber, student.school.name)}</p>
                    </div>
                    {children(student)}
                  </li>
                ))}
              </ul>
              <ShowMore page={students.pageInfo} fetchMore={moreOf(query, 'students')} />
            </>
          )
        }
      </Loaded>
    </div>
  );
}
