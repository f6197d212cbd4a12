// Keeps the app's own files, so that it opens with no network. No record ever passes through it.
import { clientsClaim } from 'workbox-core';
import {
  cleanupOutdatedCaches,
  matchPrecache,
  precache,
  type PrecacheEntry,
  addRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> };

const PATIENCE_MS = 4000;

/** The network comes first, so that a new release is used at once. */
async function openPage({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await matchPrecache('index.html')) ?? fresh);
}

precache(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(new NavigationRoute(openPage, { denylist: [/^\/(files|sso|health|operator|signing-keys)\b/] }));
addRoute();
void self.skipWaiting();
clientsClaim();
