import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { CurrentCall, type Call } from '@upheld/platform';
import type { LogbookDay } from './logbook-days.ts';
import { LogbookService, type DayCompletion, type Logbook } from './logbook.service.ts';

@Resolver()
export class LogbookResolver {
  constructor(private readonly logbooks: LogbookService) {}

  @Query()
  logbook(@CurrentCall() call: Call): Promise<Logbook> {
    return this.logbooks.of(call);
  }

  @Query()
  async logbookDays(
    @CurrentCall() call: Call,
    @Args() { date, through }: { date?: string | null; through?: string | null },
  ): Promise<LogbookDay[]> {
    const from = date ?? (await this.logbooks.nowFor(call)).today;
    return this.logbooks.days(call.principal, from, through ?? from);
  }

  @Mutation()
  completeDay(@CurrentCall() call: Call, @Args('date') date: string): Promise<DayCompletion> {
    return this.logbooks.completeDay(call, date);
  }
}
