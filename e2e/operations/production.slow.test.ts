import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it } from '@jest/globals';
import { addUser, GatewayClient, launch } from '@upheld/infra/client';
import { newSecrets } from '@upheld/infra/deployment';
import { MINUTES } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'upheld-production-'));
const production = { UPHELD_MODE: 'production' };
const demoAdmin = {
  email: 'admin@demo.example',
  firstName: 'Dee',
  lastName: 'Moe',
  roles: ['ADMIN'],
  password: 'a long test password',
};
let running;
afterEach(() => running?.stop(), MINUTES);
afterAll(() => rmSync(folder, { recursive: true }));

it('names the demo, each absent secret and the scanner, all at once', async () => {
  const home = join(folder, 'demo');
  mkdirSync(home);
  writeFileSync(join(home, 'installation.json'), JSON.stringify({ namespace: 'demo', demo: true }));
  await expect(launch(home, { env: production })).rejects.toThrow(
    /demo district.*UPHELD_MASTER_KEYS is not set.*UPHELD_PRINCIPAL_KEY is not set.*UPHELD_OPERATOR_KEY is not set.*only the test signature/s,
  );
});

it(
  "does not serve a database that has a demo's account",
  async () => {
    const home = join(folder, 'tried');
    running = await launch(home, { without: ['clamd'] });
    await addUser(GatewayClient.operator(running), demoAdmin);
    await running.stop();
    await expect(launch(home, { without: ['clamd'], env: production })).rejects.toThrow(
      "refuses the demo's accounts: admin@demo.example",
    );
  },
  5 * MINUTES,
);

it(
  "starts with given keys, and lets nobody make a demo's account",
  async () => {
    running = await launch(join(folder, 'real'), {
      without: ['clamd'],
      env: { ...production, ...newSecrets(false) },
    });
    const operator = GatewayClient.operator(running);
    await expect(addUser(operator, demoAdmin)).rejects.toThrow("refuses the demo's accounts");
    expect(await addUser(operator, { ...demoAdmin, email: 'admin@district.example' })).toMatchObject({
      firstName: 'Dee',
    });
  },
  5 * MINUTES,
);
