import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { neutralEnvironment } from '../client/launch.ts';
import { workspaceRoot } from '../setup/workspace.ts';
import { probe } from './health.ts';
import { freePort } from './ports.ts';
import { startSpeech } from './speech.ts';
import { Supervisor } from './supervisor.ts';

const logDirectory = mkdtempSync(join(tmpdir(), 'upheld-'));
const supervisor = new Supervisor({ logDirectory, probe, onChange() {}, report() {} });
const port = await freePort();
const note = readFileSync(join(workspaceRoot, 'speech/src/fixtures/note.wav'));

const ask = (path, body?) =>
  fetch(`http://127.0.0.1:${port}${path}`, {
    method: body ? 'POST' : 'GET',
    body,
    headers: { authorization: 'Bearer key' },
  });

async function transcribe(wav) {
  const form = new FormData();
  form.set('file', new Blob([wav]));
  form.set('prompt', 'Students: Marcus, Priya.');
  return (await (await ask('/v1/audio/transcriptions', form)).json()).text;
}

beforeAll(async () => {
  const inherited = { ...neutralEnvironment(), UPHELD_WHISPER_IDLE_SECONDS: '1' };
  await startSpeech({ speech: { port, key: 'key' }, inherited, replicas: 1 }, supervisor);
  for (let answer = await ask('/v1/models'); !answer.ok; answer = await ask('/v1/models')) {
    expect((await answer.json()).error.message).toContain('is being');
    await sleep(500);
  }
}, 900_000);

afterAll(async () => {
  await supervisor.close();
  rmSync(logDirectory, { recursive: true });
});

it('transcribes speech with Whisper, logs none of it, and then frees the model', async () => {
  expect(await transcribe(note)).toMatch(
    /^Marcus got extended time on the quiz\W+Priya was absent today\W*$/,
  );
  expect(readFileSync(join(logDirectory, 'speech.log'), 'utf8')).not.toMatch(/Marcus|Priya/);
  while (!(await (await ask('/metrics')).text()).includes('upheld_speech_model_loaded{process="speech"} 0'))
    await sleep(200);
});

it('makes up no words for bursts of noise', async () => {
  const noise = Buffer.from(note);
  for (let at = 44, state = 1; at < noise.length; at += 2) {
    state = (state * 48_271) % 2_147_483_647;
    noise.writeInt16LE(Math.round(((state % 8000) - 4000) * Math.sin(at / 4000)), at);
  }
  expect(await transcribe(noise)).toBe('');
});
