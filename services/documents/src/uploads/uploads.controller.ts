import { Controller, HttpCode, Post, Query, Req } from '@nestjs/common';
import { CurrentCall, derivedId, idOf, parseInput, type Call } from '@upheld/platform';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { fileName, uploadInput } from '../documents/inputs.ts';
import { Body } from './body.ts';
import { Intake, type UploadRequest } from './intake.ts';

const requestIdOf = (given: unknown): string | undefined =>
  parseInput(idOf('The requestId').optional(), given);

/** A whole file in one request. */
@Controller('files')
export class UploadsController {
  constructor(private readonly intake: Intake) {}

  @Post('documents')
  @HttpCode(200)
  document(
    @CurrentCall() call: Call,
    @Query() query: Record<string, unknown>,
    @Req() request: FastifyRequest,
  ): Promise<{ id: string }> {
    const upload = { ...parseInput(uploadInput, query), use: 'DOCUMENT' as const };
    return this.upload(call, upload, request, requestIdOf(query.requestId));
  }

  @Post('imports')
  @HttpCode(200)
  importFile(
    @CurrentCall() call: Call,
    @Query('name') name: unknown,
    @Req() request: FastifyRequest,
  ): Promise<{ id: string }> {
    return this.upload(call, { name: parseInput(fileName, name), use: 'IMPORT' }, request);
  }

  private upload(
    call: Call,
    upload: UploadRequest,
    { raw, headers }: FastifyRequest,
    requestId?: string,
  ): Promise<{ id: string }> {
    return Body.of(raw, async (body) => {
      const id = requestId ? derivedId('document', call.principal.id, requestId) : randomUUID();
      await this.intake.check(call.principal, upload, Number(headers['content-length']));
      await this.intake.receive(call, id, upload, body.take());
      return { id };
    });
  }
}
