import { Module } from '@nestjs/common';
import { AuditConsumer } from './audit/audit.consumer.ts';
import { AuditResolver } from './audit/audit.resolver.ts';
import { ProcessingResolver } from './audit/processing.resolver.ts';
import { ReadersResolver } from './audit/readers.resolver.ts';
import { TrailSearch } from './audit/trail-search.ts';
import { TrailController } from './audit/trail.controller.ts';
import { Trail } from './audit/trail.ts';
import { joining } from './invitations/parts.ts';
import { DisclosuresResolver } from './disclosures/disclosures.resolver.ts';
import { Disclosures } from './disclosures/disclosures.ts';
import { DistrictResolver } from './district/district.resolver.ts';
import { District } from './district/district.ts';
import { StudentDataController } from './privacy/student-data.controller.ts';
import { profile } from './profile/parts.ts';
import { RetentionController } from './retention/retention.controller.ts';
import { RetentionResolver } from './retention/retention.resolver.ts';
import { TrainingResolver } from './training/training.resolver.ts';
import { Retention } from './retention/retention.ts';
import { BackupGauges } from './installation/backup.gauges.ts';
import { DemoRefusal } from './installation/demo-refusal.ts';
import { InstallationResolver } from './installation/installation.resolver.ts';
import { Prisma } from './prisma.ts';
import { security } from './sessions/parts.ts';
import { SessionsController } from './sessions/sessions.controller.ts';
import { SessionsResolver } from './sessions/sessions.resolver.ts';
import { Sessions } from './sessions/sessions.ts';
import { SignIn } from './sessions/sign-in.ts';
import { Accounts } from './users/accounts.ts';
import { DeletionResolver } from './users/deletion.resolver.ts';
import { DeletionsConsumer } from './users/deletions.consumer.ts';
import { ManagementResolver } from './users/management.resolver.ts';
import { UserSearch } from './users/user-search.ts';
import { UserStore } from './users/user-store.ts';
import { UsersController } from './users/users.controller.ts';
import { UsersResolver } from './users/users.resolver.ts';
import { tokens } from './tokens/parts.ts';

@Module({
  controllers: [
    ...tokens.controllers,
    UsersController,
    DeletionsConsumer,
    SessionsController,
    ...security.controllers,
    AuditConsumer,
    TrailController,
    ...profile.controllers,
    RetentionController,
    StudentDataController,
  ],
  providers: [
    ...tokens.providers,
    ...joining,
    Prisma,
    UserStore,
    Accounts,
    UsersResolver,
    UserSearch,
    ManagementResolver,
    DeletionResolver,
    Sessions,
    SignIn,
    ...security.providers,
    SessionsResolver,
    Trail,
    TrailSearch,
    AuditResolver,
    ReadersResolver,
    Disclosures,
    DisclosuresResolver,
    ...profile.providers,
    District,
    DistrictResolver,
    TrainingResolver,
    Retention,
    RetentionResolver,
    ProcessingResolver,
    InstallationResolver,
    DemoRefusal,
    BackupGauges,
  ],
})
export class IdentityModule {}
