import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { useSyncExternalStore } from 'react';
import { messageOf } from '../api/errors.ts';
import { IconButton } from './button.tsx';

interface Message {
  title: string;
  description?: string;
  destructive?: boolean;
}

let shown: (Message & { key: number }) | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Replaces the toast that is showing. */
export function toast(message: Message): void {
  shown = { ...message, key: (shown?.key ?? 0) + 1 };
  listeners.forEach((listener) => listener());
}

export function toastFailure(title: string): (error: unknown) => void {
  return (error) => toast({ title, description: messageOf(error), destructive: true });
}

export function Toaster() {
  const message = useSyncExternalStore(subscribe, () => shown);
  return (
    <Toast.Provider duration={5000} swipeDirection="right" swipeThreshold={50}>
      {message && (
        <Toast.Root
          key={message.key}
          type={message.destructive ? 'foreground' : 'background'}
          className="pointer-events-auto flex items-start gap-2.5 rounded-lg border bg-raised py-1.5 pr-1.5 pl-3.5 shadow-xl data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x) motion-safe:animate-arrive"
        >
          {message.destructive ? (
            <CircleAlert className="mt-2.5 text-bad" />
          ) : (
            <CircleCheck className="mt-2.5 text-good" />
          )}
          <div className="min-w-0 flex-1 py-2">
            <Toast.Title className="font-medium">{message.title}</Toast.Title>
            <Toast.Description className="text-muted">{message.description}</Toast.Description>
          </div>
          <Toast.Close asChild>
            <IconButton icon={X} label="Close notification" />
          </Toast.Close>
        </Toast.Root>
      )}
      {/* Below dialogs, where it would cover the Save button of the next class. */}
      <Toast.Viewport
        hotkey={['F8']}
        className="pointer-events-none fixed right-0 bottom-0 z-30 w-full max-w-sm p-4 outline-none"
      />
    </Toast.Provider>
  );
}
