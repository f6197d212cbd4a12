import { expect, it } from '@jest/globals';
import { toInput } from '../quick-log/review.ts';
import { marked, moved, rowsOf } from './grid.ts';

const item = (id, applies) => ({ accommodation: { id, applies } });
const slot = (lastName, version = 0) => ({
  version,
  history: [],
  student: { id: lastName, firstName: 'A', lastName },
  items: [item('daily', 'DAILY'), item('tests', 'ASSESSMENTS'), item('breaks', 'AS_NEEDED')],
});

it('has a row for each student of any day, with a gap where they are not expected', () => {
  const [ames, bell] = [slot('Ames'), slot('Bell')];
  expect(rowsOf([{ slots: [bell] }, { slots: [ames, bell] }]).map(({ slots }) => slots)).toEqual([
    [undefined, ames],
    [bell, bell],
  ]);
});

it('moves by the keys of a grid, and stops at its edges', () => {
  const from = (key) => moved({ row: 0, column: 1 }, key, { row: 2, column: 4 });
  expect(['ArrowUp', 'ArrowDown', 'End', 'PageDown', 'x'].map(from)).toEqual([
    { row: 0, column: 1 },
    { row: 1, column: 1 },
    { row: 0, column: 4 },
    { row: 2, column: 1 },
    undefined,
  ]);
});

it('attests no more than "Mark all provided" does, and replaces an earlier mark whole', () => {
  const after = (...keys) =>
    Object.values(keys.reduce((draft, key) => marked(draft, slot('Ames'), key), {})).map(toInput);
  const outcomes = (...keys) => after(...keys)[0].items.map(({ outcome }) => outcome);
  expect(outcomes('absent', 'provided')).toEqual(['PROVIDED', 'NOT_APPLICABLE', 'NOT_APPLICABLE']);
  expect(outcomes('assessed')).toEqual(['PROVIDED', 'PROVIDED', 'NOT_APPLICABLE']);
  expect(after('provided', 'absent')).toMatchObject([{ absent: true, items: [] }]);
  expect(after('provided', 'clear')).toEqual([]);
});

it('never marks over an entry', () => {
  expect(marked({}, slot('Ames', 1), 'absent')).toEqual({});
});
