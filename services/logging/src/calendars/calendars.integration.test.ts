import { afterAll, beforeAll, describe, expect, it, jest } from '@jest/globals';
import { Bus, Database, datesThrough, OPERATOR, ReadModels } from '@upheld/platform';
import { LoggingService } from '@upheld/proto/logging/v1/logging';
import { Applies } from '@upheld/proto/rostering/v1/rostering';
import * as fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { refreshRollups } from '../compliance/rollups.ts';
import { StudentLedgerFile } from '../evidence/student-ledger-file.ts';
import { calendars } from '../testing/generated-calendars.ts';
import { calendarOf, OPENS_ON } from '../testing/ledger.ts';
import { TestLogging } from '../testing/test-logging.ts';
import { NO_CALENDAR } from './school-calendar.ts';

let logging: TestLogging;
beforeAll(async () => {
  logging = await TestLogging.start();
});
afterAll(() => logging.service.stop());

const nov = (day: number): string => `2026-11-${String(day).padStart(2, '0')}`;
const fall = (set = {}) => calendarOf(OPENS_ON, '2026-12-18', set);
const MEETING = `{ id date startTime endTime periods dueAt canLog firstEntryNeedsReason class { name }
  slots { status late version } noLongerExpected { version } }`;

/** One teacher and one student with a plan, in a class for each of `classes`. */
async function open({
  timeZone = 'America/Chicago',
  opensOn = OPENS_ON,
  calendar,
  classes = { Algebra: {} },
}) {
  const [id, studentId, accommodationId] = [randomUUID(), randomUUID(), randomUUID()];
  const teacher = { kind: 'user', id: randomUUID(), roles: ['TEACHER'], schoolIds: [] };

  const setCalendar = (given, closures = []) => {
    const schoolDays = given && {
      ...given,
      kinds: given.kinds.map(({ runsAs, cycleDay }, bells) => ({ runsAs, cycleDay, bells })),
      bells: given.kinds.map(({ periods }, schedule) => ({ periods, schedule })),
    };
    const bellSchedules = given?.kinds.map(({ bellSchedule = 'Regular' }) => ({ name: bellSchedule }));
    return logging.change('schools', {
      state: { id, timeZone, ledgerOpensOn: opensOn, schoolDays },
      details: { name: 'North', calendar: { closures, bellSchedules } },
    });
  };
  await setCalendar(calendar);
  const version = {
    id: randomUUID(),
    effectiveDate: opensOn,
    items: [{ accommodationId, applies: Applies.DAILY }],
  };
  await logging.change('students', {
    state: {
      id: studentId,
      schoolId: id,
      plans: [{ id: randomUUID(), planType: 'IEP', versions: [version] }],
    },
    details: { studentNumber: '1', firstName: 'Ana', wordings: [{ accommodationId, text: 'Large print' }] },
  });
  for (const [name, hours] of Object.entries(classes)) {
    const days = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'];
    await logging.change('classes', {
      state: {
        id: randomUUID(),
        schoolId: id,
        schedules: [{ from: opensOn, days, ...hours }],
        teachers: [{ memberId: teacher.id, from: opensOn }],
        students: [{ memberId: studentId, from: opensOn }],
      },
      details: { name },
    });
  }

  const ask = async (query, variables) => (await logging.graphql(teacher, query, variables)).it;
  const schedule = (date, through = date) =>
    ask(`{ it: schedule(date: "${date}", through: "${through}") ${MEETING} }`);
  const save = (meetingId, reason) => {
    const entries = [{ studentId, version: 0, items: [{ accommodationId, outcome: 'PROVIDED' }] }];
    const input = { requestId: randomUUID(), meetingId, reason, entries };
    return ask(`mutation ($input: RecordLogInput!) { it: recordLog(input: $input) ${MEETING} }`, { input });
  };
  return {
    ...{ id, studentId, setCalendar, ask, schedule, save },
    log: async (date, reason) => save((await schedule(date))[0].id, reason),
    /** From the rollups, where they are not stale. */
    figures: async () => {
      const filter = `{ schoolId: "${id}", from: "${opensOn}", to: "2027-12-31" }`;
      const query = `{ compliance(filter: ${filter}) { compliantLogs missingLogs openLogs lateLogs } }`;
      return (await logging.graphql(OPERATOR, query)).compliance;
    },
    stored: (columns = '*') =>
      logging.service.asOwner(`SELECT ${columns} FROM slots WHERE school_id = $1 ORDER BY date, class_id`, [
        id,
      ]),
  };
}

const settleRollups = () => logging.service.app.get(Database).transaction(refreshRollups);
const rebuild = () => logging.service.app.get(ReadModels).rebuild();
const daysOf = (meetings, name) =>
  meetings.filter((meeting) => meeting.class.name === name).map(({ date }) => Number(date.slice(-2)));

it('holds classes by cycle day and period, one with no times daily, and one that is not placed never', async () => {
  logging.setTime('2026-11-05T20:00Z');
  const periods = [
    { name: '1', startTime: '08:00', endTime: '08:50' },
    { name: '2', startTime: '09:00', endTime: '09:50' },
  ];
  const short = {
    bellSchedule: 'Early release',
    periods: [{ name: '1', startTime: '08:00', endTime: '08:30' }],
  };
  const set = [2, 3, 4, 5, 6].map((day) => [
    nov(day),
    { cycleDay: day % 2 ? 'B' : 'A', periods, ...(day === 4 && short) },
  ]);
  const school = await open({
    calendar: fall(Object.fromEntries(set)),
    classes: {
      Art: { cycleDays: ['A'], periods: ['1'] },
      Band: { periods: ['2'] },
      Advisory: {},
      Unplaced: { days: [] },
    },
  });

  const week = await school.schedule(nov(2), nov(8));
  expect(['Art', 'Band', 'Advisory', 'Unplaced'].map((name) => daysOf(week, name))).toEqual([
    [2, 4, 6],
    [2, 3, 5, 6],
    [2, 3, 4, 5, 6],
    [],
  ]);
  expect(await school.schedule(nov(4))).toMatchObject([
    { class: { name: 'Art' }, startTime: '08:00', endTime: '08:30', periods: ['1'] },
    { class: { name: 'Advisory' }, startTime: '', endTime: '', periods: [], canLog: true },
  ]);
  expect(await school.figures()).toMatchObject({ missingLogs: 5, openLogs: 4 });
  expect(
    await school.ask(`{ it: logbookDays(date: "${nov(4)}") { closedFor cycleDay bellSchedule } }`),
  ).toEqual([{ closedFor: null, cycleDay: 'A', bellSchedule: 'Early release' }]);
  await expect(school.save(week[0].id.replace(nov(2), nov(3)))).rejects.toThrow('no such meeting');
});

describe('two snow days declared afterwards', () => {
  const snow = [{ name: 'Snow day', firstDay: nov(4), lastDay: nov(5), unplanned: true }];
  const before = { compliantLogs: 2, missingLogs: 4, openLogs: 2, lateLogs: 1 };
  let school, versions;

  // Tuesday is logged on Friday, which is late, and Thursday in time.
  beforeAll(async () => {
    logging.setTime('2026-11-06T20:00Z');
    school = await open({});
    await school.log(nov(3));
    await school.log(nov(5));
    logging.setTime('2026-11-11T20:00Z');
    expect(await school.figures()).toEqual(before);
    expect(await school.schedule(nov(2))).toMatchObject([{ firstEntryNeedsReason: true }]);
    await settleRollups();
    versions = await school.stored('date::text, xmin::text');
    await school.setCalendar(fall({ [nov(4)]: null, [nov(5)]: null }), snow);
  });

  it('clear their missing slots, keep an entry as no longer expected, and take back a late flag', async () => {
    expect(await school.schedule(nov(3), nov(5))).toMatchObject([
      { date: nov(3), dueAt: '2026-11-07T06:00:00.000Z', slots: [{ status: 'COMPLIANT', late: false }] },
      { date: nov(5), canLog: false, slots: [], noLongerExpected: [{ version: 1 }] },
    ]);
    const after = { compliantLogs: 1, missingLogs: 3, openLogs: 2, lateLogs: 0 };
    expect(await school.figures()).toEqual(after);
    await settleRollups();
    expect(await school.figures()).toEqual(after);
  });

  it('write no other slot', async () => {
    const untouched = (rows) => rows.filter(({ date }) => date < nov(3) || date > nov(5));
    expect(untouched(versions)).toHaveLength(5);
    expect(untouched(await school.stored('date::text, xmin::text'))).toEqual(untouched(versions));
  });

  it('do not count among the five school days', async () => {
    expect(await school.schedule(nov(2))).toMatchObject([{ firstEntryNeedsReason: false }]);
  });

  it('are named to the teacher and in evidence', async () => {
    const query = `{ it: logbookDays(date: "${nov(4)}") { closedFor previousSchoolDay nextSchoolDay } }`;
    expect(await school.ask(query)).toEqual([
      { closedFor: 'Snow day', previousSchoolDay: nov(3), nextSchoolDay: nov(6) },
    ]);
    expect(await logging.service.app.get(StudentLedgerFile).of(school.studentId)).toMatchObject({
      closures: [{ school: 'North', name: 'Snow day', from: nov(4), through: nov(5) }],
      noLongerExpected: [{ date: nov(5) }],
    });
  });

  it('outlast a rebuild, and can be taken back', async () => {
    const slots = await school.stored();
    await rebuild();
    expect(await school.stored()).toEqual(slots);
    await school.setCalendar(fall());
    expect(await school.figures()).toEqual(before);
  });
});

it('ends with the slots of a rebuild and the same entries, whatever calendars came before', async () => {
  logging.setTime('2026-11-16T20:00Z');
  const school = await open({
    classes: { Advisory: {}, Art: { cycleDays: ['A'] }, Band: { periods: ['2'] } },
  });
  for (const day of [2, 5, 10, 13]) await school.log(nov(day), 'From my paper log');
  const entries = () =>
    logging.service.asOwner('SELECT * FROM entries WHERE student_id = $1 ORDER BY date', [school.studentId]);
  const made = await entries();
  expect(made).toHaveLength(4);

  for (const series of await fc.sample(fc.array(calendars, { minLength: 3, maxLength: 3 }), {
    seed: 20261102,
    numRuns: 6,
  })) {
    for (const calendar of series) {
      await settleRollups();
      await school.setCalendar(calendar === NO_CALENDAR ? undefined : calendar);
    }
    const mended = [await school.stored(), await school.figures(), await entries()];
    await rebuild();
    expect(mended).toEqual([await school.stored(), await school.figures(), made]);
  }
});

it('saves with no further query under a calendar that another replica stored', async () => {
  logging.setTime('2026-11-10T20:00Z');
  const school = await open({ calendar: fall() });
  const [{ id }] = await school.schedule(nov(2));
  await expect(school.save(id)).rejects.toThrow('five school days');
  await logging.service.asOwner(
    `WITH stored AS (INSERT INTO calendars VALUES (gen_random_uuid(), $2) RETURNING id)
     UPDATE schools SET calendar_id = stored.id FROM stored WHERE schools.id = $1`,
    [school.id, JSON.stringify(fall({ [nov(9)]: null }))],
  );

  const { pool, hotPool } = logging.service.app.get(Database);
  const queries = [pool, hotPool].map((each) => jest.spyOn(each, 'query'));
  expect(await school.save(id)).toMatchObject({ slots: [{ version: 1 }] });
  const statements = queries.flatMap(({ mock }) =>
    mock.calls.map(([statement]) => statement.name ?? statement),
  );
  queries.forEach((query) => query.mockRestore());
  // The service's loops run meanwhile.
  expect(statements.filter((statement) => /save|calendars/.test(statement))).toEqual([
    'load for save 1',
    'save 1',
  ]);
});

it('lists the last day before a long break when it falls due', async () => {
  logging.setTime('2026-12-18T20:00Z');
  const away = Object.fromEntries(datesThrough(nov(4), '2026-12-17').map((date) => [date, null]));
  const school = await open({ calendar: fall(away) });
  const { meetings } = await logging.service.app
    .get(Bus)
    .request(LoggingService.method.listUnlogged, { schoolId: school.id, from: nov(18) });
  expect(meetings).toMatchObject([
    { date: nov(3), dueAt: '2026-12-19T06:00:00.000Z' },
    { date: '2026-12-18' },
  ]);
});

it("goes by the school's date when the server's is another", async () => {
  logging.setTime('2026-12-21T15:00Z');
  const calendar = calendarOf('2026-12-21', '2026-12-31', {
    '2026-12-22': { cycleDay: 'B' },
    '2026-12-23': null,
  });
  const [guam, honolulu] = [
    await open({ timeZone: 'Pacific/Guam', opensOn: '2026-12-21', calendar }),
    await open({ timeZone: 'Pacific/Honolulu', opensOn: '2026-12-21', calendar }),
  ];
  expect(await guam.ask('{ it: logbook { today time } }')).toEqual({ today: '2026-12-22', time: '01:00' });
  expect(await guam.log('2026-12-22')).toMatchObject({ dueAt: '2026-12-24T14:00:00.000Z' });

  logging.setTime('2026-12-22T09:00Z');
  await expect(honolulu.log('2026-12-22')).rejects.toThrow('in the future');
  expect(await honolulu.figures()).toMatchObject({ openLogs: 1, missingLogs: 0 });
});

it('falls due at local midnight after the clocks go forward, over a holiday', async () => {
  logging.setTime('2027-03-12T20:00Z');
  const calendar = calendarOf('2027-03-08', '2027-03-26', { '2027-03-15': null });
  const school = await open({ opensOn: '2027-03-12', calendar });

  logging.setTime('2027-03-17T04:55Z');
  expect(await school.figures()).toMatchObject({ missingLogs: 0, openLogs: 2 });
  logging.setTime('2027-03-17T05:00Z');
  expect(await school.figures()).toMatchObject({ missingLogs: 1, openLogs: 2 });
  expect(await school.log('2027-03-12')).toMatchObject({ slots: [{ late: true }] });
});
