import { query } from '../stored.ts';
import { FIRST_DAY } from './reference.ts';

export interface SeatedStudent {
  id: string;
  managerId: string;
  itemSetId: string;
  items: { id: string; applies: 'DAILY' | 'ASSESSMENTS' | 'AS_NEEDED'; subjects: string[] }[];
  planTypes: string[];
  planVersionIds: string[];
}

export interface TaughtClass {
  id: string;
  schoolId: string;
  teacherId: string;
  students: SeatedStudent[];
}

/** As logging made them for the first day. Every later day has the same slots. */
export const readClasses = (loggingUrl: string): Promise<TaughtClass[]> =>
  query<TaughtClass>(
    loggingUrl,
    `SELECT class_id AS id, slots.school_id AS "schoolId", teacher_id AS "teacherId", json_agg(json_build_object(
       'id', student_id, 'managerId', manager_id, 'itemSetId', item_set_id, 'items', items,
       'planTypes', slots.plan_types, 'planVersionIds', plan_version_ids) ORDER BY number) AS students
     FROM slots JOIN item_sets ON item_sets.id = item_set_id JOIN assignments USING (class_id)
       JOIN case_loads USING (student_id) JOIN students ON students.id = student_id JOIN classes ON classes.id = class_id
     WHERE date = $1 GROUP BY 1, 2, 3, classes.name ORDER BY classes.name`,
    [FIRST_DAY],
  );
