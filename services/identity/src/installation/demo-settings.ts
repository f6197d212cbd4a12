import { z } from 'zod';

export const demoSettings = z.object({ UPHELD_DEMO: z.stringbool().default(false) });
