import { Args, Query, Resolver } from '@nestjs/graphql';
import { CurrentCall, type Call } from '@upheld/platform';
import { LogbookService } from '../logbook/logbook.service.ts';
import type { MeetingView } from './meeting-view.ts';
import { MeetingsService } from './meetings.service.ts';

@Resolver()
export class MeetingsResolver {
  constructor(
    private readonly meetings: MeetingsService,
    private readonly logbooks: LogbookService,
  ) {}

  @Query()
  async schedule(
    @CurrentCall() call: Call,
    @Args() { date, through }: { date?: string | null; through?: string | null },
  ): Promise<MeetingView[]> {
    const from = date ?? (await this.logbooks.nowFor(call)).today;
    return this.meetings.schedule(call, from, through ?? from);
  }

  @Query()
  meeting(@CurrentCall() call: Call, @Args('id') id: string): Promise<MeetingView> {
    return this.meetings.one(call, id);
  }
}
