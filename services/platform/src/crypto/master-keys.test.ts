import { expect, it } from '@jest/globals';
import { masterKeys } from './master-keys.ts';

const [one, two] = [1, 2].map((fill) => Buffer.alloc(32, fill).toString('base64'));
const keys = masterKeys.parse(`10:${two},9:${one}`);

it('writes with the highest version, and still reads with an older one', () => {
  expect(keys.derive('wrap').version).toBe(10);
  expect(keys.derive('wrap', 9)).toEqual(masterKeys.parse(`9:${one}`).derive('wrap'));
  expect(() => keys.derive('wrap', 8)).toThrow('UPHELD_MASTER_KEYS lacks version 8');
});

it('hashes differently for another purpose, key or split of the fields', () => {
  const hashes = [
    keys.hash('a', ['ab', 'c']),
    keys.hash('b', ['ab', 'c']),
    keys.hash('a', ['ab', 'c'], 9),
    keys.hash('a', ['a', 'bc']),
    keys.hash('a', ['ab', 'c', '']),
  ];
  expect(new Set(hashes.map((hash) => hash.toString('hex'))).size).toBe(5);
});

it.each(['', `${one}`, '1:short', `1:${one},`])('refuses %j', (text) => {
  expect(() => masterKeys.parse(text)).toThrow('must be like 1:KEY');
});

it('can hold a new key back from writing, and still read with it', () => {
  const held = keys.writingWith(9);
  expect([held.derive('wrap').version, held.versions]).toEqual([9, [10, 9]]);
  expect(held.derive('wrap', 10)).toEqual(keys.derive('wrap'));
});
