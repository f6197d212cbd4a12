import { expect, type Locator, type Page, type Request } from '@playwright/test';
import { GatewayClient, readInstallation, type Role } from '@upheld/infra/client';
import { type CaseSchool, PASSWORD } from './district.ts';

export type Titles = Partial<Record<Role, string>>;
const forRoles = (title: string, ...roles: Role[]): Titles =>
  Object.fromEntries(roles.map((role) => [role, title]));
const OFFICE: Role[] = ['ADMIN', 'COMPLIANCE_OFFICER'];
export const ROLES: Role[] = ['TEACHER', 'CASE_MANAGER', ...OFFICE];
const HOMES: Titles = {
  TEACHER: 'Daily Schedule & Logbook',
  CASE_MANAGER: 'My Students',
  ADMIN: 'Admin Dashboard',
  COMPLIANCE_OFFICER: 'Report Queue',
};

/** Each route's heading by role, said again here on purpose. A role that is left out is denied. */
export const SIGNED_IN: Record<string, Titles> = {
  '/': HOMES,
  '/admin': { ADMIN: 'Admin Dashboard' },
  '/auth': HOMES,
  '/case-manager': { CASE_MANAGER: 'Case Manager Dashboard' },
  '/students': { ...forRoles('Students', ...OFFICE), CASE_MANAGER: 'My Students' },
  '/students/:id': forRoles('Ivy Chen', ...ROLES),
  '/issues': forRoles('Issues', ...ROLES),
  '/users': { ADMIN: 'Users' },
  '/roster': { ADMIN: 'Roster' },
  '/week': { TEACHER: 'Week Grid' },
  '/calendar': { ADMIN: 'Calendar' },
  '/district': { ADMIN: 'District Settings' },
  '/staffing': { ADMIN: 'Staffing' },
  '/reports': forRoles('Compliance Reports', ...ROLES),
  '/data': forRoles('Data Management', 'TEACHER', 'ADMIN'),
  '/documents': { ...forRoles('Documents', ...ROLES), ADMIN: 'Document Management' },
  '/notifications': forRoles('Notifications', ...ROLES),
  '/queue': { COMPLIANCE_OFFICER: 'Report Queue' },
  '/analytics': forRoles('Analytics', ...OFFICE),
  '/audit': { COMPLIANCE_OFFICER: 'Audit' },
  '/privacy': forRoles('Privacy', ...OFFICE),
  '/api': forRoles('API', ...OFFICE),
  '/training': forRoles('Training Center', ...ROLES),
  '/training/practice': forRoles('Teacher Quick Start Guide', ...ROLES),
  '/settings': forRoles('Account Settings', ...ROLES),
  '/landing': HOMES,
  '*': forRoles('404 Page Not Found', ...ROLES),
};

/** The pages of a link, which are the same with a session and without. Here they are opened with no token. */
export const OF_LINKS: Record<string, string> = {
  '/share': 'This link is incomplete',
  '/invitation': 'This link no longer works',
  '/first-admin': 'This link no longer works',
  '/reset-password': 'This link no longer works',
};

interface Visitor {
  /** Goes there inside the app, and waits until the page has this heading and all that it asked for. */
  visit(path: string, heading: string): Promise<void>;
  openTab(tab: Locator): Promise<void>;
  settled(name: string): Promise<void>;
  errors: string[];
}

export function watch(page: Page): Visitor {
  const errors: string[] = [];
  const underWay = new Set<Request>();
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${page.url()}: ${message.text()}`);
  });
  page.on('request', (request) => request.url().endsWith('/events') || underWay.add(request));
  page.on('requestfinished', (request) => underWay.delete(request));
  page.on('requestfailed', (request) => underWay.delete(request));
  const isLoading = async () =>
    (await page
      .getByRole('status')
      .getByText(/^Loading/)
      .count()) +
      underWay.size >
    0;

  async function settled(name: string): Promise<void> {
    // What a click has begun asks for its data only once it is drawn.
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    await expect.poll(isLoading, { message: `${name} loads`, intervals: [25] }).toBe(false);
  }

  async function openTab(tab: Locator): Promise<void> {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    await settled(await tab.innerText());
  }

  async function visit(path: string, heading: string): Promise<void> {
    await page.evaluate(async (address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
      // Two pages in a row can have the same heading, so the router must have drawn before it is read.
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, path);
    await expect.soft(page.getByRole('heading', { level: 1 }), path).toHaveText(heading);
    await settled(path);
    expect.soft(await page.getByText(/^Failed to /).allTextContents(), path).toEqual([]);
  }
  return { visit, openTab, settled, errors };
}

export async function ivyOf({ caseManager }: CaseSchool): Promise<string> {
  const client = await GatewayClient.signIn(readInstallation().url, caseManager, PASSWORD);
  const { caseLoad } = await client.graphql<{ caseLoad: { id: string; firstName: string }[] }>(
    '{ caseLoad { id firstName } }',
  );
  return String(caseLoad.find(({ firstName }) => firstName === 'Ivy')?.id);
}
