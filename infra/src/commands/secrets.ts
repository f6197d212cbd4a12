import type { Outcome } from '../cli/outcome.ts';
import { passwordVariableOf } from '../installation/database-settings.ts';
import { newKey, newPassword } from '../installation/secrets.ts';
import { SERVICES } from '../launcher/services.ts';

const STORE_PASSWORDS = [
  'POSTGRES_PASSWORD',
  'NATS_PASSWORD',
  'VALKEY_PASSWORD',
  'S3_SECRET_KEY',
  'S3_FILER_KEY',
  'MAILPIT_PASSWORD',
  'GRAFANA_PASSWORD',
];

export function newSecrets(withStores: boolean): Record<string, string> {
  const passwords = [
    'UPHELD_SPEECH_KEY',
    ...SERVICES.map(passwordVariableOf),
    ...(withStores ? STORE_PASSWORDS : []),
  ];
  return {
    UPHELD_MASTER_KEYS: `1:${newKey()}`,
    UPHELD_PRINCIPAL_KEY: newKey(),
    UPHELD_OPERATOR_KEY: newKey(),
    // NATS would read a password that begins with a digit as a number.
    ...Object.fromEntries(passwords.map((name) => [name, `p${newPassword()}`])),
  };
}

export async function secrets({ withStores = false }: { withStores?: boolean }): Promise<Outcome> {
  const made = newSecrets(withStores);
  return { json: made, lines: Object.entries(made).map(([name, value]) => `${name}=${value}`) };
}
