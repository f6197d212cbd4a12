import {
  Braces,
  Building2,
  CalendarCheck,
  CalendarDays,
  ChartLine,
  ClipboardCheck,
  ScrollText,
  ShieldCheck,
  FileChartColumn,
  FolderLock,
  Gauge,
  GraduationCap,
  Grid3x3,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  School,
  Upload,
  UserPlus,
  UserCog,
  Users,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { hasRole } from '../features/auth/roles.ts';
import type { Role, ViewerFragment } from '../generated/graphql.ts';

export interface Screen {
  path: string;
  roles: Role[];
  Page: ComponentType;
  /** What anyone else is told. */
  denial?: string;
}

export interface HeaderLink {
  path: string;
  label: string;
  icon: LucideIcon;
}

const office: Role[] = ['ADMIN', 'COMPLIANCE_OFFICER'];
const overseers: Role[] = ['CASE_MANAGER', 'ADMIN', 'COMPLIANCE_OFFICER'];
const everyone: Role[] = ['TEACHER', ...overseers];

export const SchedulePage = lazy(() => import('../features/logbook/logbook-page.tsx'));
export const AdminPage = lazy(() => import('../features/admin/dashboard-page.tsx'));
export const StudentsPage = lazy(() => import('../features/case-load/students-page.tsx'));

/** All but the home page, which depends on the role. */
export const screens: Screen[] = [
  { path: '/admin', roles: ['ADMIN'], Page: AdminPage },
  {
    path: '/case-manager',
    roles: ['CASE_MANAGER'],
    Page: lazy(() => import('../features/case-load/dashboard-page.tsx')),
    denial: 'You need case manager privileges to access this page.',
  },
  { path: '/students', roles: overseers, Page: StudentsPage },
  {
    path: '/students/:id',
    roles: everyone,
    Page: lazy(() => import('../features/student/student-page.tsx')),
  },
  { path: '/issues', roles: everyone, Page: lazy(() => import('../features/follow-ups/issues-page.tsx')) },
  { path: '/users', roles: ['ADMIN'], Page: lazy(() => import('../features/users/users-page.tsx')) },
  { path: '/staffing', roles: ['ADMIN'], Page: lazy(() => import('../features/staffing/staffing-page.tsx')) },
  { path: '/district', roles: ['ADMIN'], Page: lazy(() => import('../features/district/district-page.tsx')) },
  { path: '/roster', roles: ['ADMIN'], Page: lazy(() => import('../features/roster/roster-page.tsx')) },
  { path: '/calendar', roles: ['ADMIN'], Page: lazy(() => import('../features/calendar/calendar-page.tsx')) },
  { path: '/reports', roles: everyone, Page: lazy(() => import('../features/reports/reports-page.tsx')) },
  {
    path: '/data',
    roles: ['TEACHER', 'ADMIN'],
    Page: lazy(() => import('../features/imports/data-page.tsx')),
  },
  {
    path: '/documents',
    roles: everyone,
    Page: lazy(() => import('../features/documents/documents-page.tsx')),
  },
  {
    path: '/notifications',
    roles: everyone,
    Page: lazy(() => import('../features/notifications/notifications-page.tsx')),
  },
  {
    path: '/queue',
    roles: ['COMPLIANCE_OFFICER'],
    Page: lazy(() => import('../features/reports/queue-page.tsx')),
  },
  { path: '/analytics', roles: office, Page: lazy(() => import('../features/analytics/analytics-page.tsx')) },
  {
    path: '/audit',
    roles: ['COMPLIANCE_OFFICER'],
    Page: lazy(() => import('../features/audit/audit-page.tsx')),
  },
  { path: '/week', roles: ['TEACHER'], Page: lazy(() => import('../features/week/week-page.tsx')) },
  { path: '/training', roles: everyone, Page: lazy(() => import('../features/training/training-page.tsx')) },
  {
    path: '/training/practice',
    roles: everyone,
    Page: lazy(() => import('../features/training/practice/practice-page.tsx')),
  },
  { path: '/privacy', roles: office, Page: lazy(() => import('../features/privacy/privacy-page.tsx')) },
  { path: '/api', roles: office, Page: lazy(() => import('../features/api/api-page.tsx')) },
  { path: '/settings', roles: everyone, Page: lazy(() => import('../features/settings/settings-page.tsx')) },
];

/** In the order of the header. */
const links: (HeaderLink & { roles: Role[] })[] = [
  { path: '/', label: 'Daily Schedule', icon: CalendarCheck, roles: ['TEACHER'] },
  { path: '/week', label: 'Week Grid', icon: Grid3x3, roles: ['TEACHER'] },
  { path: '/case-manager', label: 'Dashboard', icon: LayoutDashboard, roles: ['CASE_MANAGER'] },
  { path: '/students', label: 'My Students', icon: Users, roles: ['CASE_MANAGER'] },
  { path: '/admin', label: 'Admin Dashboard', icon: Gauge, roles: ['ADMIN'] },
  { path: '/queue', label: 'Report Queue', icon: ClipboardCheck, roles: ['COMPLIANCE_OFFICER'] },
  { path: '/analytics', label: 'Analytics', icon: ChartLine, roles: ['COMPLIANCE_OFFICER'] },
  { path: '/audit', label: 'Audit', icon: ScrollText, roles: ['COMPLIANCE_OFFICER'] },
  { path: '/privacy', label: 'Privacy', icon: ShieldCheck, roles: ['COMPLIANCE_OFFICER'] },
  { path: '/students', label: 'Students', icon: Users, roles: ['ADMIN', 'COMPLIANCE_OFFICER'] },
  { path: '/issues', label: 'Issues', icon: ListChecks, roles: overseers },
  { path: '/reports', label: 'Reports', icon: FileChartColumn, roles: everyone },
  { path: '/data', label: 'Data Upload', icon: Upload, roles: ['TEACHER', 'ADMIN'] },
  { path: '/documents', label: 'Documents', icon: FolderLock, roles: everyone },
  { path: '/analytics', label: 'Analytics', icon: ChartLine, roles: ['ADMIN'] },
  { path: '/staffing', label: 'Staffing', icon: UserCog, roles: ['ADMIN'] },
  { path: '/roster', label: 'Roster', icon: School, roles: ['ADMIN'] },
  { path: '/calendar', label: 'Calendar', icon: CalendarDays, roles: ['ADMIN'] },
  { path: '/users', label: 'Users', icon: UserPlus, roles: ['ADMIN'] },
  { path: '/district', label: 'District', icon: Building2, roles: ['ADMIN'] },
  { path: '/privacy', label: 'Privacy', icon: ShieldCheck, roles: ['ADMIN'] },
  { path: '/api', label: 'API', icon: Braces, roles: office },
  { path: '/training', label: 'Training', icon: GraduationCap, roles: everyone },
];

/** Of two links to one path, the first is kept. */
export function linksOf(viewer: ViewerFragment): HeaderLink[] {
  const offered = links.filter(({ roles }) => hasRole(viewer, ...roles));
  return offered.filter((link) => link === offered.find(({ path }) => path === link.path));
}

/** The screen that `/` shows or leads to. */
export function homeOf(viewer: ViewerFragment): '/' | '/admin' | '/students' | '/queue' | '/reports' {
  if (hasRole(viewer, 'TEACHER')) return '/';
  if (hasRole(viewer, 'ADMIN')) return '/admin';
  if (hasRole(viewer, 'CASE_MANAGER')) return '/students';
  return hasRole(viewer, 'COMPLIANCE_OFFICER') ? '/queue' : '/reports';
}
