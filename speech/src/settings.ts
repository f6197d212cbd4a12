import { availableParallelism } from 'node:os';
import { listenVariables, stopVariables } from '@upheld/platform/process';
import { z } from 'zod';

export const speechSettings = z.object({
  ...listenVariables,
  ...stopVariables,
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  UPHELD_SPEECH_KEY: z.string(),
  UPHELD_WHISPER_CACHE: z.string(),
  UPHELD_WHISPER_MODEL: z
    .string()
    .regex(/^\w[\w.-]*\/\w[\w.-]*$/, 'must name a Hugging Face repository, such as openai/whisper-small')
    .default('openai/whisper-small'),
  UPHELD_WHISPER_DIR: z.string().optional(),
  UPHELD_WHISPER_THREADS: z.coerce.number().int().min(1).max(64).default(Math.min(4, availableParallelism())),
  UPHELD_WHISPER_IDLE_SECONDS: z.coerce.number().positive().max(86_400).default(120),
  HF_ENDPOINT: z.url().default('https://huggingface.co'),
});

export type Settings = z.infer<typeof speechSettings>;
