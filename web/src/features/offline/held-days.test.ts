import { expect, it } from '@jest/globals';
import { answer, NOTHING_HELD, remember } from './held-days.ts';

const meeting = (date, more = {}) => ({
  id: `c_${date}`,
  date,
  school: { timeZone: 'America/Chicago' },
  ...more,
});
const asked = (name, variables = {}) => ({ name, variables });
const logbook = { today: '2026-11-10', time: '08:00' };
const opened = remember(NOTHING_HELD, asked('Today'), {
  logbook,
  schedule: [meeting('2026-11-10')],
  logbookDays: [],
});
const NOON = new Date('2026-11-10T18:00:00Z');

it('answers for the days that it has whole, and for no others', () => {
  expect(answer(opened, asked('Schedule', { date: '2026-11-10' }), NOON).schedule).toEqual([
    meeting('2026-11-10'),
  ]);
  expect(
    answer(opened, asked('Schedule', { date: '2026-11-09', through: '2026-11-10' }), NOON),
  ).toBeUndefined();
  expect(answer(opened, asked('PlanStats'), NOON)).toBeUndefined();
});

it("keeps a save's answer, but no day that is not current and no meeting of somebody else", () => {
  const saved = meeting('2026-11-10', { version: 1 });
  const steps = [
    [asked('RecordLog'), { recordLog: saved }],
    [asked('Meeting'), { meeting: meeting('2026-11-10', { id: 'other' }) }],
    [asked('Schedule', { date: '2026-11-02' }), { schedule: [meeting('2026-11-02')], logbookDays: [] }],
    [asked('StudentProfile'), { student: {} }],
  ];
  expect(steps.reduce((held, step) => remember(held, ...step), opened)).toEqual({
    logbook,
    dates: { '2026-11-10': { meetings: [saved], days: [] } },
    others: {},
  });
});

it("moves the time on by the device's clock, and never the date", () => {
  expect(answer(opened, asked('Logbook'), NOON).logbook).toEqual({ ...logbook, time: '12:00' });
  expect(answer(opened, asked('Logbook'), new Date('2026-11-11T18:00:00Z')).logbook).toEqual(logbook);
});
