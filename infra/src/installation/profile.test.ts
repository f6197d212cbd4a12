import { expect, it } from '@jest/globals';
import { decideProfile } from './profile.ts';
import { readSettings } from './settings.ts';

const local = readSettings({});
const production = readSettings({ UPHELD_MODE: 'production' });

it('gives a new installation the demo, unless it is empty or in production', () => {
  expect(decideProfile(undefined, local, false).demo).toBe(true);
  expect(decideProfile(undefined, local, true).demo).toBe(false);
  expect(decideProfile(undefined, production, false).demo).toBe(false);
});

it('never adds the demo to an installation that began empty', () => {
  expect(decideProfile({ namespace: 'real', demo: false }, local, false)).toEqual({
    namespace: 'real',
    demo: false,
  });
});

it('keeps two new installations apart on shared servers', () => {
  expect(decideProfile(undefined, local, true).namespace).not.toBe(
    decideProfile(undefined, local, true).namespace,
  );
});

it('refuses a namespace under which the data would seem to be gone', () => {
  const settings = readSettings({ UPHELD_NAMESPACE: 'other' });
  expect(() => decideProfile({ namespace: 'real', demo: false }, settings, true)).toThrow('under real');
});
