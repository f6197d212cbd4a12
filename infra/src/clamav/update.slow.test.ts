import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { eventually } from '@upheld/platform/testing';
import { launch, runUpheld } from '../client/index.ts';
import { serveMirror } from '../testing/mirror.ts';
import { fetchSignedSamples } from '../testing/signed-samples.ts';
import { loadedVersion } from './ask.ts';
import { signatureDirectoryOf } from './signatures.ts';

const folder = mkdtempSync(join(tmpdir(), 'upheld signatures-'));
const home = join(folder, 'home');
let mirror, running, output;

const sample = (version) => readFileSync(join(folder, `test-${version}.cvd`));
const publish = (version) =>
  (mirror.files = Object.fromEntries(
    ['daily', 'main', 'bytecode'].map((name) => [`${name}.cvd`, sample(version)]),
  ));
const inUse = () => loadedVersion(running.servers.CLAMD_URL);

async function start() {
  output = '';
  running = await launch(home, { serversOnly: true, onOutput: (text) => (output += text) });
}
async function update(env = {}) {
  const { code, stdout } = await runUpheld(home, ['signatures', 'update', '--json'], '', {
    UPHELD_SIGNATURE_MIRROR: mirror.url,
    ...env,
  });
  return { code, ...JSON.parse(stdout) };
}

beforeAll(async () => {
  await fetchSignedSamples(folder);
  mirror = await serveMirror();
  await start();
}, 600_000);
afterAll(async () => {
  await running?.stop();
  await mirror?.close();
  rmSync(folder, { recursive: true });
});

it('keeps only the test signature when one database of the three is missing', async () => {
  publish(1);
  delete mirror.files['main.cvd'];
  expect(await update()).toEqual({ code: 1, error: expect.stringMatching(/nothing was changed.*main/s) });
  expect(readdirSync(signatureDirectoryOf(home))).toEqual(['upheld-test.ndb']);
  expect(await inUse()).toBeUndefined();
});

it('replaces the test signature in a running clamd', async () => {
  publish(1);
  expect(await update()).toMatchObject({ code: 0, changed: true, loaded: true });
  expect(await inUse()).toBe(1);
  expect(readdirSync(signatureDirectoryOf(home)).sort()).toEqual(['bytecode.cvd', 'daily.cvd', 'main.cvd']);
});

it('changes nothing while the mirror has nothing newer', async () => {
  expect(await update()).toMatchObject({ code: 0, changed: false });
});

it('keeps the signatures that it has when a newer one was tampered with', async () => {
  publish(2);
  mirror.files['main.cvd'][1000] ^= 1;
  expect(await update()).toEqual({ code: 1, error: expect.stringMatching(/verif/i) });
  expect(readFileSync(join(signatureDirectoryOf(home), 'daily.cvd')).equals(sample(1))).toBe(true);
});

it('takes a newer version', async () => {
  publish(2);
  expect((await update()).databases).toContainEqual({
    name: 'daily',
    version: 2,
    signatures: expect.any(Number),
  });
  expect(await inUse()).toBe(2);
});

it('updates a stopped installation, whose next start loads them in the background', async () => {
  await running.stop();
  publish(3);
  expect(await update()).toMatchObject({ code: 0, changed: true, loaded: false });
  await start();
  await eventually(() => expect(output).toMatch(/is loading its signatures.*The virus scanner is ready/s));
  expect(output).not.toContain('test signature');
  expect(await inUse()).toBe(3);
});

it("leaves someone else's clamd to them", async () => {
  expect(await update({ CLAMD_URL: running.servers.CLAMD_URL })).toEqual({
    code: 1,
    error: expect.stringContaining('Run freshclam where that clamd runs'),
  });
});
