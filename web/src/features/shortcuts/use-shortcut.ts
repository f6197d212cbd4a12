import { useEffect, useEffectEvent } from 'react';
import { topDialog } from '../../ui/focus.ts';
import { type Shortcut, shortcutOf } from './keys.ts';

const TEXT_FIELDS = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])';

export const dialogIsOpen = (): boolean => topDialog() !== undefined;

/** With no `action` the keys are left to the browser. One that `overrides` is heard in place of any other. */
export function useShortcut(shortcut: Shortcut, action: (() => void) | undefined, overrides = false): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
    const apple = /Mac|iPad|iPhone/.test(navigator.userAgent);
    if (!action || event.defaultPrevented || shortcutOf(event, { typing, apple }) !== shortcut) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  useEffect(() => {
    // A browser's autofill sends a keydown that is no key.
    const listener = (event: Event) => event instanceof KeyboardEvent && onKey(event);
    addEventListener('keydown', listener, overrides);
    return () => removeEventListener('keydown', listener, overrides);
  }, [overrides]);
}
