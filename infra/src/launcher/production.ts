import { loadedVersion } from '../clamav/ask.ts';
import { hasRealSignatures } from '../clamav/signatures.ts';
import { absentKeys } from '../installation/keys.ts';
import type { Secrets } from '../installation/secrets.ts';
import type { Settings } from '../installation/settings.ts';

interface Start {
  home: string;
  settings: Settings;
  secrets: Secrets;
  demo: boolean;
  /** Whether this start uses a virus scanner at all. */
  scans: boolean;
}

async function scannerRefusal({ home, settings: { CLAMD_URL: url } }: Start): Promise<string | undefined> {
  const refusal = 'The virus scanner has only the test signature.';
  if (!url) return hasRealSignatures(home) ? undefined : `${refusal} Run "npx upheld signatures update".`;
  // One that does not answer is judged by the documents service, when it does.
  const testOnly = await loadedVersion(url).then(
    (version) => !version,
    () => false,
  );
  return testOnly ? `${refusal} Run freshclam where the clamd of CLAMD_URL runs.` : undefined;
}

/** Names all that is wrong at once, before any server is started. */
export async function requireFitForProduction(start: Start): Promise<void> {
  const refusals = [
    start.demo && 'This installation holds the demo district and its accounts. Choose a new UPHELD_HOME.',
    start.settings.UPHELD_START_AT && 'UPHELD_START_AT would set the clock.',
    ...absentKeys(start.secrets, start.settings).map(
      (variable) => `${variable} is not set. "npx upheld secrets" makes one.`,
    ),
    start.scans && (await scannerRefusal(start)),
  ].filter(Boolean);
  if (refusals.length > 0) throw new Error(['Production mode refuses to start.', ...refusals].join('\n- '));
}
