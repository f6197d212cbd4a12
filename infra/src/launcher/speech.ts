import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK, PROBE_TIMEOUT_MS } from '../servers/server.ts';
import { reasonOf } from '../setup/failure.ts';
import { say } from '../setup/progress.ts';
import { type SpeechServer, speechProcess, type Wiring } from './processes.ts';
import { replicate } from './replicas.ts';
import type { Supervisor } from './supervisor.ts';

const POLL_MS = 2000;
const WITHOUT_IT = 'Everything but transcription works.';

/** Tells the terminal each time that the model's state changes, until it is ready. */
async function followModel({ port }: SpeechServer): Promise<void> {
  let told: string | undefined;
  for (;;) {
    await sleep(POLL_MS, undefined, { ref: false });
    const answer = await fetch(`http://${LOOPBACK}:${port}/health/ready`, {
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    })
      .then((response) => response.json() as Promise<{ error?: { message: string } }>)
      .catch(() => undefined);
    if (!answer) continue;
    if (!answer.error) return told ? say('The speech model is ready.') : undefined;

    const state = answer.error.message.replace(/ \(\d+%\)/, '');
    if (state !== told) say(`${state} ${WITHOUT_IT}`);
    told = state;
  }
}

/** Never fails, and does not wait for the model. */
export async function startSpeech(wiring: Wiring, supervisor: Supervisor): Promise<void> {
  if (!wiring.speech) return;
  const replicas = await replicate([speechProcess(wiring, wiring.speech)], wiring.replicas);
  try {
    await Promise.all(replicas.map((spec) => supervisor.start(spec)));
    void followModel(wiring.speech);
  } catch (error) {
    await supervisor.stop(replicas.map(({ name }) => name));
    say(`The speech server did not start. ${WITHOUT_IT} ${reasonOf(error)}`);
  }
}
