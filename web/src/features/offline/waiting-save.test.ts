import { expect, it } from '@jest/globals';
import { toInput } from '../quick-log/review.ts';
import { draftOf, merged } from './waiting-save.ts';

// As the first release that kept saves wrote it. Add another for a new form, and never change this one.
const KEPT = JSON.parse(`{
  "className": "Algebra", "date": "2026-11-10",
  "input": { "requestId": "r1", "meetingId": "c_2026-11-10", "authorId": "t", "deviceTime": "2026-11-10T15:00:00.000Z",
    "reason": null, "recordingIds": ["rec"],
    "entries": [{ "studentId": "ana", "version": 0, "absent": false, "note": "Late", "additionalSupports": ["Timer"],
      "items": [{ "accommodationId": "a", "outcome": "NOT_PROVIDED", "reason": "No aide" }] }] },
  "seen": { "ana": { "version": 0, "student": { "id": "ana", "studentNumber": "1", "firstName": "Ana", "lastName": "Reyes" },
    "items": [{ "accommodation": { "id": "a", "text": "Reader", "applies": "DAILY" }, "outcome": null, "reason": null }] } }
}`);
const forBen = {
  ...KEPT,
  seen: { ben: {} },
  input: { requestId: 'r2', entries: [{ studentId: 'ben', absent: true }] },
};

it('opens a kept save in the form with nothing lost', () => {
  expect(Object.values(draftOf(KEPT)).map(toInput)).toEqual(KEPT.input.entries);
});

it("keeps an earlier save's entries, unless the later form showed that student", () => {
  const idsOf = ({ input }) => input.entries.map(({ studentId }) => studentId);
  expect(idsOf(merged(KEPT, forBen, ['ben']))).toEqual(['ana', 'ben']);
  expect(idsOf(merged(KEPT, forBen, ['ana', 'ben']))).toEqual(['ben']);
  expect(merged({ ...KEPT, problem: 'Refused' }, forBen, [])).toMatchObject({
    input: { requestId: 'r2', recordingIds: ['rec'] },
  });
  expect(merged({ ...KEPT, problem: 'Refused' }, forBen, []).problem).toBeUndefined();
});
