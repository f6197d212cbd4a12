/** One container, as a manifest or the Compose file describes it. */
export interface Workload {
  /** The host name by which others reach it. */
  name: string;
  image: string;
  command: string[];
  env: Record<string, string>;
  /** Where it answers once it is ready. A job has none. */
  ready?: { port: number; path?: string | undefined } | undefined;
  /** What must run to its end first. */
  before?: Workload[];
}
