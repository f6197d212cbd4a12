import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock, Gauges, secondsSince } from '@upheld/platform';
import { Scanner } from '../inspection/scanner.ts';
import { Prisma } from '../prisma.ts';

@Injectable()
export class ScanGauges implements OnModuleInit {
  constructor(
    private readonly gauges: Gauges,
    private readonly prisma: Prisma,
    private readonly clamd: Scanner,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.gauges.define({
      gauges: {
        upheld_quarantined_documents: { help: 'Documents in quarantine' },
        // The scan queue is empty while clamd is down, so it cannot tell this.
        upheld_unscanned_documents: { help: 'Documents that wait for the virus scanner' },
      },
      read: async () => {
        const count = (where: object): Promise<number> =>
          this.prisma.documentRow.count({ where: { ...where, destroyed: false } });
        return [
          ['upheld_quarantined_documents', await count({ quarantinedAt: { not: null } })],
          ['upheld_unscanned_documents', await count({ scanStatus: 'PENDING' })],
        ];
      },
    });
    this.gauges.define({
      gauges: {
        upheld_scanner_signature_age_seconds: {
          help: "The age of clamd's daily signatures, or +Inf if it has only the test signature",
        },
      },
      read: async () => {
        const { available, signaturesDate } = await this.clamd.status();
        if (!available) return [];
        return [['upheld_scanner_signature_age_seconds', secondsSince(signaturesDate, this.clock.now())]];
      },
    });
  }
}
