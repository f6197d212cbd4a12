import { expect, it } from '@jest/globals';
import { parse } from 'graphql';
import { fieldOutcome, rootFields } from './root-fields.ts';

it("names root fields as the schema does, whatever the caller's aliases and fragments", () => {
  const document = parse(
    '{ mine: schools { id } ...More ... { me { id } } } fragment More on Query { students { id } }',
  );
  expect(Object.fromEntries(rootFields(document, document.definitions[0]))).toEqual({
    mine: 'schools',
    students: 'students',
    me: 'me',
  });
});

it('gives each field its own outcome, and lets no refusal hide a fault', () => {
  const error = (code, ...path) => ({ message: '', path, extensions: { code } });
  const result = {
    data: { a: 1, b: null },
    errors: [error('FORBIDDEN', 'b', 0), error('UNAVAILABLE', 'b', 1)],
  };
  expect(['a', 'b', 'skipped'].map((key) => fieldOutcome(key, result))).toEqual([
    'OK',
    'UNAVAILABLE',
    undefined,
  ]);
});
