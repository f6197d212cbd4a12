import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { CurrentCall, idOf, parseInput, textOf, type Call } from '@upheld/platform';
import { z } from 'zod';
import type { MeetingView } from '../meetings/meeting-view.ts';
import { EntriesService } from './entries.service.ts';

const reason = textOf('A reason', 2000).nullish();

const item = z.object({
  accommodationId: z.string(),
  outcome: z.enum(['PROVIDED', 'REFUSED', 'NOT_APPLICABLE', 'NOT_PROVIDED']),
  reason,
});

const entry = z.object({
  studentId: z.string(),
  version: z.number().min(0, 'A version cannot be negative.'),
  absent: z.boolean().nullish(),
  note: textOf('A note', 10_000).nullish(),
  items: z.array(item).max(500, 'An entry has at most 500 items.').nullish(),
  additionalSupports: z
    .array(textOf('An additional support', 500))
    .max(20, 'An entry has at most 20 additional supports.')
    .nullish(),
});

const recordLogInput = z.object({
  requestId: idOf('The requestId'),
  meetingId: z.string(),
  recordingIds: z.array(idOf('A recording id')).max(100, 'A save names at most 100 recordings.').nullish(),
  deviceTime: z.iso
    .datetime({ offset: true, error: 'The deviceTime must be like 2026-11-02T15:04:05Z.' })
    .transform((text) => new Date(text).toISOString())
    .refine((text) => /^[12]/.test(text), 'The deviceTime is not of this millennium or the last.')
    .nullish(),
  authorId: z.string().nullish(),
  reason,
  entries: z.array(entry).min(1, 'Log at least one student.').max(300, 'A save has at most 300 students.'),
});

@Resolver()
export class EntriesResolver {
  constructor(private readonly entries: EntriesService) {}

  @Mutation()
  recordLog(@CurrentCall() call: Call, @Args('input') input: unknown): Promise<MeetingView> {
    return this.entries.record(call, parseInput(recordLogInput, input));
  }
}
