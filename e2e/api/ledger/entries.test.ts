import { beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { WEEK_1 } from '../support/dates.ts';
import { startOn } from '../support/installation.ts';
import {
  absent,
  type EntryInput,
  marked,
  type Meeting,
  meetingOf,
  namesIn,
  type Outcome,
  provided,
  reread,
  save,
  type Slot,
  slotOf,
} from '../support/meetings.ts';
import { outcomeOf, type Person } from '../support/person.ts';
import { figures } from '../support/reports.ts';
import { AS_NEEDED, DAILY, ON_TESTS, School } from '../support/school.ts';

const today = WEEK_1.mon;
const school = new School();
const sections = Array.from({ length: 50 }, (_, index) => `Section ${index}`);
let teacher: Person, coTeacher: Person;
let meeting: Meeting, ana: Slot, ben: Slot;

const versions = async () => (await reread(teacher, meeting)).slots.map(({ version }) => version);
const changingItem = (index: number, outcome: Outcome, reason?: string): EntryInput => {
  const entry = provided(ana);
  return {
    ...entry,
    items: entry.items?.map((item, at) => (at === index ? { ...item, outcome, reason } : item)),
  };
};

startOn(today);
beforeAll(async () => {
  [teacher, coTeacher] = [await school.staff('Tess'), await school.staff('Cole')];
  await school.import(today, {
    classes: sections.map((name) => ({
      name,
      teachers: [teacher, coTeacher],
      students: ['Ana', 'Ben', 'Noa'],
    })),
    plans: [{ student: 'Ana', accommodations: [DAILY, ON_TESTS, AS_NEEDED] }, { student: 'Ben' }],
  });
});

// Each test has a class of its own.
beforeEach(async () => {
  meeting = await meetingOf(teacher, String(sections.pop()), today);
  [ana, ben] = [slotOf(meeting, 'Ana'), slotOf(meeting, 'Ben')];
});

describe('a slot', () => {
  it('exists for each student with a plan, with nothing ticked in advance', () => {
    expect(namesIn(meeting.slots)).toEqual(['Ana', 'Ben']);
    expect(meeting).toMatchObject({ enrolledCount: 3, canLog: true, pastDue: false });
    expect(ana).toMatchObject({ status: 'OPEN', version: 0, late: false, entry: null, history: [] });
    expect(ana.items.map(({ outcome, accommodation }) => [accommodation.applies, outcome])).toEqual([
      ['DAILY', null],
      ['ASSESSMENTS', null],
      ['AS_NEEDED', null],
    ]);
  });

  it.each<[string, Outcome[], boolean]>([
    ['COMPLIANT', ['PROVIDED'], true],
    ['COMPLIANT', ['REFUSED'], true],
    ['COMPLIANT', ['PROVIDED', 'NOT_APPLICABLE'], true],
    ['NON_COMPLIANT', ['PROVIDED', 'REFUSED', 'NOT_PROVIDED'], false],
    ['EXCUSED', ['NOT_APPLICABLE'], true],
  ])('is %s with %j', async (status, outcomes, accommodationsFollowed) => {
    const entry = marked(ana, ...outcomes);
    const saved = await save(teacher, meeting, [entry]);

    expect(slotOf(saved, 'Ana')).toMatchObject({
      status,
      version: 1,
      late: false,
      entry: { accommodationsFollowed },
    });
    expect(slotOf(saved, 'Ana').items.map(({ outcome }) => outcome)).toEqual(
      entry.items?.map(({ outcome }) => outcome),
    );
    expect(slotOf(saved, 'Ben')).toEqual(ben);
    expect(await reread(coTeacher, meeting)).toEqual(saved);
  });

  it('is EXCUSED when the student was absent', async () => {
    const slot = slotOf(await save(teacher, meeting, [absent(ben)]), 'Ben');
    expect(slot).toMatchObject({ status: 'EXCUSED', entry: { absent: true }, items: [{ outcome: null }] });
  });
});

describe('an entry', () => {
  it.each<[string, () => EntryInput[]]>([
    ['NOT_PROVIDED with no reason', () => [changingItem(1, 'NOT_PROVIDED')]],
    ['NOT_PROVIDED with a blank reason', () => [changingItem(1, 'NOT_PROVIDED', '  ')]],
    ['NOT_APPLICABLE on a daily item with no reason', () => [changingItem(0, 'NOT_APPLICABLE')]],
    ['an omitted item', () => [{ ...provided(ana), items: provided(ana).items?.slice(1) }]],
    ['neither absence nor outcomes', () => [{ studentId: ana.student.id, version: 0 }]],
    ['outcomes for an absent student', () => [{ ...provided(ana), absent: true }]],
    [
      'two outcomes for one item',
      () => [
        {
          ...provided(ana),
          items: [provided(ana), marked(ana, 'REFUSED')].flatMap(({ items = [] }) => items),
        },
      ],
    ],
    ['one student twice', () => [provided(ana), absent(ana)]],
  ])('is refused, with the rest of its save, for %s', async (_what, entries) => {
    expect(await outcomeOf(save(teacher, meeting, [provided(ben), ...entries()]))).toBe('BAD_USER_INPUT');
    expect(await versions()).toEqual([0, 0]);
  });

  it('needs no reason when an occasional item had no occasion', async () => {
    const saved = await save(teacher, meeting, [changingItem(1, 'NOT_APPLICABLE')]);
    expect(slotOf(saved, 'Ana').status).toBe('COMPLIANT');
  });

  it('takes a note of 10,000 characters, and no more', async () => {
    const note = 'é'.repeat(10_000);
    await expect(save(teacher, meeting, [{ ...provided(ana), note: `${note}e` }])).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('10,000'),
    });
    await save(teacher, meeting, [{ ...provided(ana), note }]);
    expect(slotOf(await reread(teacher, meeting), 'Ana').entry?.note).toBe(note);
  });

  it('keeps its words as they were typed', async () => {
    const note = `<b>"Zoë's"</b> \\u0041 {a,b} $1 '); --\nsecond line 🙂`;
    await save(teacher, meeting, [{ ...changingItem(0, 'NOT_PROVIDED', note), note }]);
    const slot = slotOf(await reread(teacher, meeting), 'Ana');
    expect([slot.entry?.note, slot.items[0]?.reason]).toEqual([note, note]);
  });

  it('records additional supports, which do not help the rate', async () => {
    const additionalSupports = ['Peer tutor'];
    const saved = await save(teacher, meeting, [{ ...marked(ben, 'NOT_PROVIDED'), additionalSupports }]);
    expect(slotOf(saved, 'Ben')).toMatchObject({ status: 'NON_COMPLIANT', entry: { additionalSupports } });
    expect(await figures(teacher, { from: today, to: today, classId: meeting.class.id })).toMatchObject({
      totalLogs: 1,
      rate: 0,
    });
  });

  it('cannot be made for a student with no slot', async () => {
    const entry = { ...absent(ana), studentId: await school.studentId('Noa') };
    expect(await outcomeOf(save(teacher, meeting, [entry]))).toBe('CONFLICT');
  });
});

describe('a correction', () => {
  it('counts, and keeps the first entry with its author and time', async () => {
    const first = slotOf(
      await save(teacher, meeting, [{ ...marked(ben, 'NOT_PROVIDED'), note: 'First' }]),
      'Ben',
    );
    const second = slotOf(await save(coTeacher, meeting, [provided(first)]), 'Ben');

    expect(second).toMatchObject({
      status: 'COMPLIANT',
      version: 2,
      entry: { author: { id: coTeacher.id }, note: null },
    });
    expect(first.entry).toMatchObject({ version: 1, author: { id: teacher.id }, note: 'First' });
    expect(second.history).toEqual([first.entry, second.entry]);
    expect(await figures(teacher, { from: today, to: today, classId: meeting.class.id })).toMatchObject({
      totalLogs: 1,
      compliantLogs: 1,
      nonCompliantLogs: 0,
    });
  });
});

describe('writers', () => {
  it('conflict when a co-teacher wrote in between, and nothing of the save is kept', async () => {
    await save(coTeacher, meeting, [absent(ben)]);
    expect(await outcomeOf(save(teacher, meeting, [provided(ana), provided(ben)]))).toBe('CONFLICT');
    expect(await versions()).toEqual([0, 1]);
  });

  it("conflict over an item that is not the slot's", async () => {
    const items = [{ accommodationId: randomUUID(), outcome: 'PROVIDED' as const }];
    expect(await outcomeOf(save(teacher, meeting, [{ ...provided(ben), items }]))).toBe('CONFLICT');
  });

  it('have one winner when they save one slot at the same moment', async () => {
    const writers = [teacher, coTeacher, teacher, coTeacher, teacher, coTeacher];
    const outcomes = await Promise.all(
      writers.map((writer, index) =>
        outcomeOf(save(writer, meeting, [{ ...provided(ben), note: `Writer ${index}` }])),
      ),
    );
    expect(outcomes.toSorted()).toEqual([...Array(5).fill('CONFLICT'), 'OK']);
    expect(slotOf(await reread(teacher, meeting), 'Ben').history).toMatchObject([
      { note: `Writer ${outcomes.indexOf('OK')}` },
    ]);
  });

  it('both succeed when they save different students at the same moment', async () => {
    for (let round = 1; round <= 5; round++) {
      const seen = await reread(teacher, meeting);
      await Promise.all([
        save(teacher, meeting, [provided(slotOf(seen, 'Ana'))]),
        save(coTeacher, meeting, [provided(slotOf(seen, 'Ben'))]),
      ]);
      expect(await versions()).toEqual([round, round]);
    }
  });
});

describe('a save that waited on a device', () => {
  it("keeps the device's time beside the server's, and is not judged by it", async () => {
    const deviceTime = '2031-01-02T03:04:05.000Z';
    await save(teacher, meeting, [provided(ana)], { deviceTime, authorId: teacher.id });
    await save(teacher, meeting, [provided(ben)]);
    const query = 'query ($id: ID!) { meeting(id: $id) { slots { late entry { deviceTime recordedAt } } } }';
    const recordedAt = expect.stringContaining(today);
    expect((await teacher.graphql(query, { id: meeting.id })).meeting.slots).toEqual([
      { late: false, entry: { deviceTime, recordedAt } },
      { late: false, entry: { deviceTime: null, recordedAt } },
    ]);
  });

  it("is refused under anyone else's session, or with a time that is none", async () => {
    const attempt = (options) => outcomeOf(save(coTeacher, meeting, [provided(ana)], options));
    expect(await attempt({ authorId: teacher.id })).toBe('UNAUTHENTICATED');
    expect(await attempt({ deviceTime: 'yesterday' })).toBe('BAD_USER_INPUT');
    expect(await versions()).toEqual([0, 0]);
  });
});

describe('a repeated requestId', () => {
  it('succeeds and changes nothing, also after a correction', async () => {
    const requestId = randomUUID();
    const send = () => save(teacher, meeting, [provided(ben)], { requestId });
    const first = await send();
    expect(await send()).toEqual(first);

    const corrected = await save(coTeacher, meeting, [absent(slotOf(first, 'Ben'))]);
    expect(await send()).toEqual(corrected);
  });

  it('is stored once when the copies arrive together', async () => {
    const requestId = randomUUID();
    await Promise.all(
      Array.from({ length: 6 }, () => save(teacher, meeting, meeting.slots.map(provided), { requestId })),
    );
    expect(await versions()).toEqual([1, 1]);
  });

  it('is free again when its save was refused', async () => {
    const requestId = randomUUID();
    expect(await outcomeOf(save(teacher, meeting, [changingItem(0, 'NOT_PROVIDED')], { requestId }))).toBe(
      'BAD_USER_INPUT',
    );
    await save(teacher, meeting, [provided(ana)], { requestId });
    expect(await versions()).toEqual([1, 0]);
  });

  it('is refused for another meeting, not acknowledged and dropped', async () => {
    const requestId = randomUUID();
    await save(teacher, meeting, [provided(ben)], { requestId });

    meeting = await meetingOf(teacher, String(sections.pop()), today);
    expect(await outcomeOf(save(teacher, meeting, meeting.slots.map(provided), { requestId }))).toBe(
      'BAD_USER_INPUT',
    );
    expect(await versions()).toEqual([0, 0]);
  });
});
