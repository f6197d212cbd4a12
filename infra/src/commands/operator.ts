import { GatewayClient } from '../client/gateway-client.ts';
import { readTarget } from '../installation/target.ts';

/** The audited caller as which commands act on the running installation, or a remote one. */
export function operator(): GatewayClient {
  return GatewayClient.operator(readTarget());
}
