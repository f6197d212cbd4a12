import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { Call, Database } from '@upheld/platform';
import { Applies } from '@upheld/proto/rostering/v1/rostering';
import { randomUUID } from 'node:crypto';
import { OPENS_ON } from '../testing/ledger.ts';
import { TestLogging } from '../testing/test-logging.ts';
import { EntriesService } from './entries.service.ts';

const DATE = '2026-11-05';
let logging: TestLogging;
beforeAll(async () => {
  logging = await TestLogging.start();
  logging.setTime(`${DATE}T20:00Z`);
});
afterAll(() => logging.service.stop());

/** A school with one teacher, class and student. */
async function openClass() {
  const [schoolId, classId, teacherId, studentId, accommodationId] = Array.from({ length: 5 }, () =>
    randomUUID(),
  );
  await logging.change('schools', {
    state: { id: schoolId, timeZone: 'UTC', ledgerOpensOn: OPENS_ON },
    details: { name: 'North' },
  });
  const items = [{ accommodationId, applies: Applies.DAILY }];
  const versions = [{ id: randomUUID(), effectiveDate: OPENS_ON, items }];
  await logging.change('students', {
    state: { id: studentId, schoolId, plans: [{ id: randomUUID(), planType: 'IEP', versions }] },
    details: { studentNumber: '1', firstName: 'Ana', wordings: [{ accommodationId, text: 'Large print' }] },
  });
  await logging.change('classes', {
    state: {
      id: classId,
      schoolId,
      schedules: [{ from: OPENS_ON, days: ['thursday'] }],
      teachers: [{ memberId: teacherId, from: OPENS_ON }],
      students: [{ memberId: studentId, from: OPENS_ON }],
    },
    details: { name: 'Algebra' },
  });

  // Not through HTTP, so that saves which are made together reach the database together.
  const save = ({ as = teacherId, requestId = randomUUID() } = {}) =>
    logging.service.app
      .get(EntriesService)
      .record(new Call({ kind: 'user', id: as, roles: ['TEACHER'], schoolIds: [] }), {
        requestId,
        meetingId: `${classId}_${DATE}`,
        entries: [{ studentId, version: 0, items: [{ accommodationId, outcome: 'PROVIDED' }] }],
      })
      .then(
        (meeting) => meeting.class.id,
        ({ code }) => code,
      );
  return { classId, teacherId, studentId, save };
}

const openClasses = async (count) => {
  const classes = [];
  while (classes.length < count) classes.push(await openClass());
  return classes;
};
const entriesOf = (classes) =>
  logging.service.asOwner(
    `SELECT class_id AS "classId", author_id AS "teacherId", student_id AS "studentId", xmin::text AS commit
     FROM entries WHERE class_id = ANY($1) ORDER BY array_position($1, class_id)`,
    [classes.map(({ classId }) => classId)],
  );
const ownOf = ({ classId, teacherId, studentId }) => ({ classId, teacherId, studentId });

it("commits saves that come together at once, and gives each teacher their own class's answer", async () => {
  const classes = await openClasses(4);

  expect(await Promise.all(classes.map(({ save }) => save()))).toEqual(classes.map(({ classId }) => classId));
  const entries = await entriesOf(classes);
  expect(entries.map(ownOf)).toEqual(classes.map(ownOf));
  expect(new Set(entries.map(({ commit }) => commit)).size).toBe(1);
});

it('judges each of them alone', async () => {
  const [raced, repeated, foreign, plain] = await openClasses(4);
  const requestId = randomUUID();

  const [first, second, ...others] = await Promise.all([
    raced.save(),
    raced.save(),
    repeated.save({ requestId }),
    repeated.save({ requestId }),
    foreign.save({ as: plain.teacherId }),
    plain.save(),
  ]);

  expect(new Set([first, second])).toEqual(new Set([raced.classId, 'CONFLICT']));
  expect(others).toEqual([repeated.classId, repeated.classId, 'FORBIDDEN', plain.classId]);
  expect((await entriesOf([raced, repeated, foreign, plain])).map(ownOf)).toEqual(
    [raced, repeated, plain].map(ownOf),
  );
});

it('lets no save wait for the locked slot of another', async () => {
  const [locked, free] = await openClasses(2);

  const { waiting } = await logging.service.app.get(Database).transaction(async (tx) => {
    await tx.query('SELECT FROM slots WHERE class_id = $1 FOR UPDATE', [locked.classId]);
    const [waiting, saved] = [locked.save(), free.save()];
    expect(await saved).toBe(free.classId);
    expect(await entriesOf([locked])).toEqual([]);
    return { waiting };
  });

  expect(await waiting).toBe(locked.classId);
});
