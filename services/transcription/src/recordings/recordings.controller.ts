import { Controller, Get, HttpCode, Param, Post, Query, Req, Res } from '@nestjs/common';
import {
  AppError,
  Audit,
  Blobs,
  Clock,
  CurrentCall,
  idOf,
  OnEvents,
  parseInput,
  type Batch,
  type Call,
} from '@upheld/platform';
import { MeetingLoggedSchema, type MeetingLogged } from '@upheld/proto/logging/v1/logging';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { parse as parseRange } from 'range-parser';
import { z } from 'zod';
import { Prisma } from '../prisma.ts';
import { RecordingStore } from './recording-store.ts';
import { confirmed } from './recording.decider.ts';
import { RecordingsService } from './recordings.service.ts';

const uploadQuery = z.object({
  meetingId: z.string('Name the meeting with ?meetingId=ID.').max(100, 'The meeting id is too long.'),
  studentId: idOf('studentId').optional(),
  requestId: idOf('requestId').optional(),
});

@Controller()
export class RecordingsController {
  constructor(
    private readonly service: RecordingsService,
    private readonly recordings: RecordingStore,
    private readonly prisma: Prisma,
    private readonly blobs: Blobs,
    private readonly audit: Audit,
    private readonly clock: Clock,
  ) {}

  @Post('files/recordings')
  @HttpCode(200)
  async upload(
    @CurrentCall() call: Call,
    @Query() query: unknown,
    @Req() { raw }: FastifyRequest,
  ): Promise<{ id: string }> {
    const upload = parseInput(uploadQuery, query);
    // Stopping at the size limit must leave the connection open for the answer.
    const body = raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
    return { id: await this.service.receive(call, upload, body) };
  }

  @Get('files/recordings/:id')
  async play(@CurrentCall() call: Call, @Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    const { received, purged } = await this.service.open(call, id);
    if (purged) throw new AppError('NOT_FOUND', 'The audio was deleted at the end of its retention period.');
    await this.audit.commit(call);
    const lastPlayedAt = this.clock.now();
    await this.prisma.activity.upsert({
      where: { id },
      create: { id, lastPlayedAt },
      update: { lastPlayedAt },
    });

    // Safari plays audio only from a server that answers ranges.
    const audio = await this.blobs.readAll(id);
    const { ranges } = parseRange(audio.length, reply.request.headers.range ?? '');
    const [range] = ranges.length === 1 ? ranges : [];
    reply.type(received.contentType).header('accept-ranges', 'bytes');
    if (!range) return reply.send(audio);
    return reply
      .status(206)
      .header('content-range', `bytes ${range.start}-${range.end}/${audio.length}`)
      .send(audio.subarray(range.start, range.end + 1));
  }

  @OnEvents(['logging'], MeetingLoggedSchema)
  async saved({ tx, events }: Batch<MeetingLogged>): Promise<void> {
    for (const { actor, tag, data } of events) {
      const save = { actor, requestId: tag, meetingId: `${data.classId}_${data.date}` };
      for (const id of data.recordingIds) {
        await this.recordings.changeWithin(tx, id, actor, (recording) => confirmed(recording, save));
      }
    }
  }
}
