import { z } from 'zod';

const isOrigin = (text: string): boolean => {
  const url = URL.parse(text);
  return !!url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
};

export const s3Variables = {
  S3_ENDPOINT: z
    .string()
    .refine(isOrigin, 'must be a URL such as https://s3.example.org, with no path, key or bucket')
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, 'must be 3 to 63 small letters, digits, dots and hyphens')
    .optional(),
  S3_ACCESS_KEY: z.string().optional(),
  S3_SECRET_KEY: z.string().optional(),
  S3_REGION: z.string().optional(),
};

type S3Variables = z.infer<z.ZodObject<typeof s3Variables>>;

export interface S3Settings {
  endpoint: URL;
  bucket: string;
  accessKey: string;
  secretKey: string;
  region?: string;
}

export function requireWholeS3(variables: S3Variables, context: z.RefinementCtx): void {
  if (!variables.S3_ENDPOINT) return;
  for (const name of ['S3_BUCKET', 'S3_ACCESS_KEY', 'S3_SECRET_KEY'] as const) {
    if (!variables[name]) context.addIssue({ code: 'custom', path: [name], message: 'is needed' });
  }
}

export const s3PrefixOf = (namespace: string, service: string): string => `${namespace}/${service}/`;

export function s3SettingsOf(variables: S3Variables): S3Settings | undefined {
  const { S3_ENDPOINT, S3_BUCKET: bucket, S3_ACCESS_KEY: accessKey, S3_SECRET_KEY: secretKey } = variables;
  if (!S3_ENDPOINT || !bucket || !accessKey || !secretKey) return undefined;
  return { endpoint: new URL(S3_ENDPOINT), bucket, accessKey, secretKey, region: variables.S3_REGION };
}
