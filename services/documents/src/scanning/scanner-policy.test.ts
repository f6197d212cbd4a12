import { expect, it } from '@jest/globals';
import { ScannerPolicy } from './scanner-policy.ts';

const policy = (mode, status) =>
  new ScannerPolicy({ settings: { UPHELD_MODE: mode } }, { status: async () => status });
const testOnly = { available: true, testOnly: true };

it('in production, neither starts with nor believes a scanner that has only the test signature', async () => {
  await expect(policy('production', testOnly).onApplicationBootstrap()).rejects.toThrow(
    'only the test signature',
  );
  expect(() => policy('production').enforce(testOnly)).toThrow(
    expect.objectContaining({ code: 'UNAVAILABLE' }),
  );
});

it('starts while the scanner is down, and accepts the test signature in local mode', async () => {
  await expect(
    policy('production', { available: false, testOnly: true }).onApplicationBootstrap(),
  ).resolves.toBeUndefined();
  expect([policy('local').refuses(testOnly), policy('production').refuses({ testOnly: false })]).toEqual([
    false,
    false,
  ]);
});
