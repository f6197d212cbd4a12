import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock, Database, Gauges, secondsSince } from '@upheld/platform';

@Injectable()
export class BackupGauges implements OnModuleInit {
  constructor(
    private readonly gauges: Gauges,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.gauges.define({
      gauges: { upheld_backup_age_seconds: { help: 'The age of the newest finished backup, or +Inf' } },
      read: async () => {
        const [row] = await this.database.query<{ at: Date | null }>(
          'SELECT max(taken_at) AS at FROM backups',
        );
        return [['upheld_backup_age_seconds', secondsSince(row?.at, this.clock.now())]];
      },
    });
  }
}
