import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigationType } from 'react-router';

/** Does what loading a page would: says its title, and starts the keyboard and the view at its top. */
export function PageChange() {
  const { pathname } = useLocation();
  const followed = useNavigationType() === 'PUSH';
  const [title, setTitle] = useState('');

  const enter = useEffectEvent(() => {
    if (!followed || document.activeElement?.closest('main, [role$=dialog], [role=menu]')) return;
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  useEffect(() => enter(), [pathname]);

  useEffect(() => {
    const observer = new MutationObserver(() => setTitle(document.title));
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    return () => observer.disconnect();
  }, []);

  return (
    <p aria-live="polite" className="sr-only">
      {title}
    </p>
  );
}
