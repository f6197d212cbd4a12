import { z } from 'zod';
import { endpointOf } from '../clamav/ask.ts';

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

function machineTimeZone(): string {
  const name = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return name && isTimeZone(name) ? name : 'UTC';
}

export function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return !!url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

const port = 'must be a whole number from 1 to 65535';
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const passwordLength = 'must have from 8 to 256 characters';

/** What the launcher itself reads. Each process checks the rest of the environment for itself. */
const schema = z.object({
  PORT: z.coerce.number(port).int(port).min(1, port).max(65_535, port).default(4000),
  UPHELD_HOST: z.string().default('127.0.0.1'),
  UPHELD_MODE: z.enum(['local', 'production'], 'must be local or production').default('local'),
  UPHELD_NAMESPACE: z
    .string()
    .regex(/^[a-z][a-z0-9_]{0,39}$/, 'must be up to 40 lowercase letters, digits and underscores')
    .optional(),
  UPHELD_TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must be an IANA time zone, such as America/Chicago')
    .default(machineTimeZone),
  UPHELD_MASTER_KEYS: z.string().optional(),
  UPHELD_PRINCIPAL_KEY: z.string().optional(),
  UPHELD_OPERATOR_KEY: z.string().optional(),
  UPHELD_START_AT: z.iso.datetime('must be a time such as 2026-12-18T21:00:00Z').optional(),
  UPHELD_WHISPER: z.enum(['on', 'off'], 'must be on or off').default('on'),
  UPHELD_SPEECH_URL: webAddress.optional(),
  UPHELD_DEMO_PASSWORD: z.string().min(8, passwordLength).max(256, passwordLength).optional(),
  CLAMD_URL: z.string().refine(endpointOf, 'must be tcp://host:port or unix:///path').optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp or smtps address' }).optional(),
  UPHELD_SIGNATURE_MIRROR: webAddress.optional(),
  S3_ENDPOINT: z
    .string()
    .refine(isOrigin, 'must be an http or https address with no path, key or bucket')
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(
      /^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/,
      'must be 3 to 63 lowercase letters, digits, dots and hyphens',
    )
    .optional(),
  S3_ACCESS_KEY: z.string().optional(),
  S3_SECRET_KEY: z.string().optional(),
  S3_REGION: z.string().optional(),
});

const S3_NEEDS = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY', 'S3_SECRET_KEY'] as const;

/** With only some of them, files would go to the folder while their owner believes them to be in S3. */
function requireWholeS3(settings: Settings): void {
  const given = [...S3_NEEDS, 'S3_REGION' as const].filter((name) => settings[name]);
  const missing = S3_NEEDS.filter((name) => !settings[name]);
  if (given.length > 0 && missing.length > 0)
    throw new Error(`${missing.join(', ')} must be set together with ${given.join(', ')}.`);
}

export type Settings = z.infer<typeof schema>;

export type S3Variables = Pick<Settings, (typeof S3_NEEDS)[number] | 'S3_REGION'>;

export function s3Of(settings: Settings): S3Variables {
  const { S3_ENDPOINT, S3_BUCKET, S3_ACCESS_KEY, S3_SECRET_KEY, S3_REGION } = settings;
  return { S3_ENDPOINT, S3_BUCKET, S3_ACCESS_KEY, S3_SECRET_KEY, S3_REGION };
}

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (!result.success)
    throw new Error(result.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  requireWholeS3(result.data);
  return result.data;
}
