export { eicar } from '../clamav/signatures.ts';
export { type Installation, readInstallation } from '../installation/installation.ts';
export { type ProcessStatus, readStatus, type Status } from '../launcher/status.ts';
export { obtainChromium } from '../programs/chromium.ts';
export { type S3Server, startMinio } from '../testing/minio.ts';
export { setInstallationClock } from './clock.ts';
export { type CommandResult, runUpheld } from './command.ts';
export { GatewayClient, GatewayError, type GraphqlResponse } from './gateway-client.ts';
export {
  cancelImport,
  type ChangeCounts,
  confirmImport,
  type FileToImport,
  type Import,
  importFiles,
  type ImportOptions,
  type ImportProblem,
  previewImport,
  settledImport,
  startImport,
  upload,
} from './imports.ts';
export { type Launch, launch, type LaunchOptions } from './launch.ts';
export { type Mail, mailsTo } from './mail.ts';
export { startThrowaway, type Throwaway } from './throwaway.ts';
export { addUser, type NewUser, type Role, setPassword, type User } from './users.ts';
