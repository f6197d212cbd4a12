import { Suspense } from 'react';
import { Link, Navigate, Route, Routes, useLocation } from 'react-router';
import { hasRole } from '../features/auth/roles.ts';
import { SessionWarning } from '../features/auth/session-warning.tsx';
import { useViewer } from '../features/auth/session.ts';
import { LeavingQuestion } from '../features/offline/leaving-question.tsx';
import { DeviceBar } from '../features/offline/save-state.tsx';
import { useDevice } from '../features/offline/use-device.ts';
import { Shortcuts } from '../features/shortcuts/shortcuts.tsx';
import { useUnsavedWork } from '../features/unsaved-work/use-unsaved-work.ts';
import { buttonClass } from '../ui/button.tsx';
import { MessagePage } from '../ui/page.tsx';
import { Spinner } from '../ui/states.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { Header } from './header.tsx';
import { PageChange } from './page-change.tsx';
import { AdminPage, homeOf, SchedulePage, type Screen, screens, StudentsPage } from './screens.ts';

function DeadEnd({ title, text }: { title: string; text: string }) {
  return (
    <MessagePage title={title} text={text}>
      <Link to="/" className={buttonClass({ variant: 'primary' })}>
        Go to the home page
      </Link>
    </MessagePage>
  );
}

function Guarded({ screen }: { screen: Screen }) {
  if (hasRole(useViewer(), ...screen.roles)) return <screen.Page />;
  return (
    <DeadEnd title="Access Denied" text={screen.denial ?? 'Your role does not have access to this page.'} />
  );
}

function Home() {
  const home = homeOf(useViewer());
  if (home === '/') return <SchedulePage />;
  if (home === '/admin') return <AdminPage />;
  return home === '/students' ? <StudentsPage /> : <Navigate to={home} replace />;
}

export function Shell() {
  const { pathname } = useLocation();
  useUnsavedWork();
  useDevice();
  return (
    <>
      <a href="#main" className="fixed -top-20 left-2 z-50 rounded-md bg-raised px-3 py-2 focus:top-2">
        Skip to content
      </a>
      <Header />
      <DeviceBar />
      <main id="main" tabIndex={-1} className="mx-auto w-full max-w-6xl px-4 pt-5 pb-24 sm:px-6 sm:pt-7">
        <CrashBoundary key={pathname}>
          <Suspense fallback={<Spinner />}>
            <Routes>
              <Route path="/" element={<Home />} />
              {screens.map((screen) => (
                <Route key={screen.path} path={screen.path} element={<Guarded screen={screen} />} />
              ))}
              <Route path="/auth" element={<Navigate to="/" replace />} />
              <Route path="/landing" element={<Navigate to="/" replace />} />
              <Route
                path="*"
                element={<DeadEnd title="404 Page Not Found" text="There is no page at this address." />}
              />
            </Routes>
          </Suspense>
        </CrashBoundary>
      </main>
      <PageChange />
      <Shortcuts />
      <SessionWarning />
      <LeavingQuestion />
    </>
  );
}
