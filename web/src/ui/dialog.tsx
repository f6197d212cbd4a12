import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { IconButton } from './button.tsx';
import { opener, returnFocus } from './focus.ts';

const widths = { sm: 'sm:max-w-md', md: 'sm:max-w-2xl', lg: 'sm:max-w-4xl' };

interface DialogProps {
  title: string;
  description: ReactNode;
  size?: keyof typeof widths;
  /** Without it, the dialog is a question that only its own buttons answer. */
  onClose?: () => void;
  children: ReactNode;
}

/** Open while it is mounted. On a phone it is a sheet at the foot of the screen. */
export function Dialog({ title, description, size = 'md', onClose, children }: DialogProps) {
  const [openedBy] = useState(opener);
  const content = useRef<HTMLDivElement>(null);
  return (
    <Primitive.Root open onOpenChange={() => onClose?.()}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-black/60 sm:items-start sm:px-6 sm:pt-[6dvh]">
          <Primitive.Content
            ref={content}
            role={onClose ? 'dialog' : 'alertdialog'}
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              content.current?.focus();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              returnFocus(openedBy);
            }}
            className={clsx(
              'flex max-h-[96dvh] w-full flex-col overflow-y-auto rounded-t-xl border bg-surface shadow-2xl motion-safe:animate-arrive sm:max-h-[88dvh] sm:rounded-xl',
              widths[size],
            )}
          >
            <div className="flex items-start justify-between gap-3 border-b py-3 pr-2.5 pl-4">
              <div className="min-w-0">
                <Primitive.Title className="text-base font-semibold">{title}</Primitive.Title>
                <Primitive.Description className="mt-0.5 text-muted">{description}</Primitive.Description>
              </div>
              {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
            </div>
            {children}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function DialogBody({ children }: { children: ReactNode }) {
  return (
    <div tabIndex={0} className="relative min-h-24 flex-1 overflow-y-auto -outline-offset-2">
      {children}
    </div>
  );
}

export function DialogFooter({ children }: { children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center justify-end gap-2 border-t px-4 py-3 max-sm:[&>button]:grow">
      {children}
    </div>
  );
}
