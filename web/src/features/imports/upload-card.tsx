import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../api/files.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { toastFailure } from '../../ui/toast.tsx';
import { FileChooser, type FileChooserProps } from './file-chooser.tsx';

interface UploadCardProps extends Omit<FileChooserProps, 'action'> {
  title: string;
  description: string;
  template?: string;
  children?: ReactNode;
}

export function UploadCard({ title, description, template, children, ...chooser }: UploadCardProps) {
  return (
    <Card title={title} description={description}>
      <div className="flex flex-col gap-3 p-4">
        <FileChooser
          {...chooser}
          action={
            template && (
              <Button
                variant="ghost"
                icon={Download}
                onClick={() =>
                  download(`/files/templates/${template}`, template).catch(toastFailure('Download failed'))
                }
              >
                Download template
              </Button>
            )
          }
        />
        {children}
      </div>
    </Card>
  );
}
