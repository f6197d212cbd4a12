import { useQuery } from '@apollo/client/react';
import { CircleCheck, Search } from 'lucide-react';
import { Link } from 'react-router';
import { ClassesToPlaceDocument, FirstClassToPlaceDocument } from '../../../generated/graphql.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { SearchField } from '../../../ui/search-field.tsx';
import { ShowMore } from '../../../ui/show-more.tsx';
import { Empty } from '../../../ui/states.tsx';
import { count } from '../../../ui/words.ts';
import { useFilter } from '../../staffing/filters.tsx';
import { moreOf } from '../../staffing/pages.ts';
import type { Calendar } from '../vocabulary.ts';
import { PlacingTable } from './placing-table.tsx';

function AllPlaced({ schoolId }: { schoolId: string }) {
  const left = useQuery(FirstClassToPlaceDocument).data?.classesToPlace;
  const next = left?.nodes[0]?.class.school;
  const elsewhere = left && next && next.id !== schoolId;
  return (
    <Empty
      icon={CircleCheck}
      title="Every class here is placed"
      hint={
        elsewhere
          ? `Other schools have ${count(left.totalCount, 'class', 'classes')} to place.`
          : 'A class that arrives with no times is listed here.'
      }
    >
      {elsewhere && (
        <Link to={`?tab=classes&school=${next.id}`} className={buttonClass()}>
          Go to {next.name}
        </Link>
      )}
    </Empty>
  );
}

export function ClassesToPlace({ calendar }: { calendar: Calendar }) {
  const { search } = useFilter();
  const schoolId = calendar.school.id;
  const query = useQuery(ClassesToPlaceDocument, { variables: { schoolId, search } });
  return (
    <Card
      title="Classes to place"
      description="These never meet, so nobody is asked to log for their students."
    >
      <div className="border-b p-4 sm:*:max-w-xs">
        <SearchField placeholder="Name, subject, room or period" />
      </div>
      <Loaded query={query} what="classes">
        {({ classesToPlace: page }) => {
          if (page.nodes.length === 0)
            return search ? (
              <Empty icon={Search} title="No classes match" hint="Change the search." />
            ) : (
              <AllPlaced schoolId={schoolId} />
            );
          return (
            <>
              <PlacingTable key={search} {...{ calendar, page, search }} />
              <ShowMore page={page.pageInfo} fetchMore={moreOf(query, 'classesToPlace')} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
