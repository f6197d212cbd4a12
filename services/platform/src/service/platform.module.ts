import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Audit } from '../audit/audit.ts';
import { Blobs } from '../blobs/blobs.ts';
import { Bus } from '../bus/bus.ts';
import { Inbox } from '../bus/inbox.ts';
import { Relay } from '../bus/relay.ts';
import { Keyring } from '../crypto/keyring.ts';
import { Rotation } from '../crypto/rotation.ts';
import { Database } from '../database/database.ts';
import { EventCodec } from '../events/codec.ts';
import { EventStore } from '../events/event-store.ts';
import { ReadModels } from '../events/read-models.ts';
import { Verifier } from '../events/verifier.ts';
import { OperationsController } from '../http/operations.controller.ts';
import { Jobs } from '../jobs/jobs.ts';
import { Live } from '../live/live.ts';
import { SealArchive } from '../seals/seal-archive.ts';
import { SealFiles } from '../seals/seal-files.ts';
import { Sealer } from '../seals/sealer.ts';
import { Status } from '../status/status.ts';
import { Gauges } from '../telemetry/gauges.ts';
import { ServiceGauges } from '../telemetry/service-gauges.ts';
import { Clock } from '../time/clock.ts';
import { Background } from './background.ts';
import { ServiceConfig } from './config.ts';

@Global()
@Module({ controllers: [OperationsController] })
export class PlatformModule {
  static for(config: ServiceConfig): DynamicModule {
    const providers = [
      { provide: ServiceConfig, useValue: config },
      { provide: Clock, useValue: new Clock(config.settings.UPHELD_CLOCK_FILE) },
      ...[
        Background,
        Database,
        Keyring,
        Rotation,
        EventCodec,
        ReadModels,
        EventStore,
        Verifier,
        SealFiles,
        SealArchive,
        Sealer,
        Bus,
        Relay,
        Inbox,
        Audit,
        Blobs,
        Jobs,
        Live,
        Status,
        Gauges,
        ServiceGauges,
      ],
    ];
    return { module: PlatformModule, providers, exports: providers };
  }
}
