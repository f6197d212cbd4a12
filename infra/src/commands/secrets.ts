import type { Outcome } from '../cli/outcome.ts';
import { passwordVariableOf } from '../installation/database-settings.ts';
import { newKey, newPassword } from '../installation/secrets.ts';
import { SERVICES } from '../launcher/services.ts';

// NATS would read a password that begins with a digit as a number.
const password = (): string => `p${newPassword()}`;

/** The stores have the same names in Compose and in the trial's namespace. */
function storeSecrets(): Record<string, string> {
  const [postgres, nats, valkey, mailpit] = [password(), password(), password(), password()];
  return {
    POSTGRES_PASSWORD: postgres,
    DATABASE_URL: `postgres://upheld:${postgres}@postgres:5432/postgres`,
    NATS_PASSWORD: nats,
    NATS_URL: `nats://upheld:${nats}@nats:4222`,
    VALKEY_PASSWORD: valkey,
    REDIS_URL: `redis://:${valkey}@valkey:6379`,
    MAILPIT_PASSWORD: mailpit,
    SMTP_URL: `smtp://upheld:${mailpit}@mailpit:1025`,
    S3_ACCESS_KEY: 'upheld',
    S3_SECRET_KEY: password(),
    S3_FILER_KEY: password(),
    GRAFANA_PASSWORD: password(),
  };
}

export const newSecrets = (withStores: boolean): Record<string, string> => ({
  UPHELD_MASTER_KEYS: `1:${newKey()}`,
  UPHELD_PRINCIPAL_KEY: newKey(),
  UPHELD_OPERATOR_KEY: newKey(),
  UPHELD_SPEECH_KEY: password(),
  ...Object.fromEntries(SERVICES.map((service) => [passwordVariableOf(service), password()])),
  ...(withStores && storeSecrets()),
});

export async function secrets({ withStores = false }: { withStores?: boolean }): Promise<Outcome> {
  const made = newSecrets(withStores);
  return { json: made, lines: Object.entries(made).map(([name, value]) => `${name}=${value}`) };
}
