import { Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import type { Call } from '../access/call.ts';
import { CurrentCall } from '../access/current-call.ts';
import { managesDistrict } from '../access/principal.ts';
import { Inbox, type ParkedMessage } from '../bus/inbox.ts';
import { Rotation, type KeyUse } from '../crypto/rotation.ts';
import { Database } from '../database/database.ts';
import { AppError, messageOf } from '../errors.ts';
import { ReadModels } from '../events/read-models.ts';
import { Verifier, type Verdict } from '../events/verifier.ts';
import { Sealer, type Receipt } from '../seals/sealer.ts';
import type { ServiceReport } from '../status/report.ts';
import { Status } from '../status/status.ts';

/** Probes, and what an operator can ask of any service. */
@Controller()
export class OperationsController {
  constructor(
    private readonly database: Database,
    private readonly readModels: ReadModels,
    private readonly verifier: Verifier,
    private readonly sealer: Sealer,
    private readonly inbox: Inbox,
    private readonly status: Status,
    private readonly rotation: Rotation,
  ) {}

  @Get('health/live')
  live(): { status: string } {
    return { status: 'live' };
  }

  /** NATS and Redis are left out on purpose: a service answers without them, and catches up later. */
  @Get('health/ready')
  async ready(): Promise<{ status: string }> {
    await this.database.query('SELECT FROM relay_state');
    return { status: 'ready' };
  }

  @Get('health/status')
  measure(@CurrentCall() { principal }: Call): Promise<ServiceReport> {
    if (managesDistrict(principal)) return this.status.measure();
    throw new AppError('FORBIDDEN', "The system's status is for admins of the whole district.");
  }

  @Post('operator/rebuild')
  @HttpCode(200)
  rebuild(@CurrentCall() call: Call): Promise<{ events: number }> {
    call.about('EventLog', 'all');
    return this.readModels.rebuild();
  }

  @Post('operator/verify')
  @HttpCode(200)
  async verify(@CurrentCall() call: Call): Promise<Verdict & { newSeal: Receipt | null }> {
    call.about('EventLog', 'all');
    const verdict = await this.verifier.verify();
    if (verdict.problems.length > 0) return { ...verdict, newSeal: null };
    try {
      return { ...verdict, newSeal: await this.sealer.seal() };
    } catch (error) {
      return { ...verdict, problems: [`No new seal could be written: ${messageOf(error)}`], newSeal: null };
    }
  }

  @Get('operator/keys')
  keys(): Promise<KeyUse> {
    return this.rotation.use();
  }

  @Post('operator/keys/rewrap')
  @HttpCode(200)
  rewrap(@CurrentCall() call: Call): Promise<{ rewrapped: number }> {
    call.about('Keys', 'all');
    return this.rotation.rewrap();
  }

  @Get('operator/parked')
  parked(): Promise<ParkedMessage[]> {
    return this.inbox.parked();
  }

  @Post('operator/parked/:id/replay')
  @HttpCode(200)
  async replay(@CurrentCall() call: Call, @Param('id') id: string): Promise<{ id: string }> {
    call.about('ParkedMessage', id);
    await this.inbox.replay(id);
    return { id };
  }
}
