import clsx from 'clsx';
import { FileSpreadsheet, FileText, Upload, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { fileSize } from '../../ui/words.ts';
import { type Accepted, addFiles, isPdf } from './file-rules.ts';

export interface FileChooserProps {
  accepted: Accepted;
  files: File[];
  onChange: (files: File[]) => void;
  /** Shown beside the button that chooses. */
  action?: ReactNode;
}

export function FileChooser({ accepted, files, onChange, action }: FileChooserProps) {
  const input = useRef<HTMLInputElement>(null);
  const [objections, setObjections] = useState<string[]>([]);
  const [hovering, setHovering] = useState(false);

  const add = (offered: FileList | null) => {
    const result = addFiles(files, Array.from(offered ?? []), accepted);
    onChange(result.files);
    setObjections(result.objections);
  };

  return (
    <>
      <div
        onDragOver={(event) => {
          event.preventDefault();
          setHovering(true);
        }}
        onDragLeave={() => setHovering(false)}
        onDrop={(event) => {
          event.preventDefault();
          setHovering(false);
          add(event.dataTransfer.files);
        }}
        className={clsx(
          'flex flex-col items-center gap-3 rounded-lg border border-dashed px-3 py-6',
          hovering ? 'border-link bg-accent/10' : 'border-edge',
        )}
      >
        <div className="flex flex-wrap justify-center gap-2">
          <Button icon={Upload} onClick={() => input.current?.click()}>
            Choose files
          </Button>
          {action}
        </div>
        <p className="text-center text-xs text-muted">
          Or drop up to {accepted.most} files here: {accepted.inWords}
        </p>
        <input
          ref={input}
          hidden
          multiple
          type="file"
          accept={accepted.extensions.join()}
          onChange={(event) => {
            add(event.target.files);
            // Otherwise choosing the same file again fires no change.
            event.target.value = '';
          }}
        />
      </div>
      {objections.map((objection) => (
        <Notice key={objection} tone="bad" title={objection} />
      ))}
      {files.map((file) => (
        <div key={file.name} className="flex items-center gap-2 rounded-md bg-raised pl-3">
          {isPdf(file) ? <FileText className="text-muted" /> : <FileSpreadsheet className="text-muted" />}
          <span className="min-w-0 flex-1 truncate">{file.name}</span>
          <span className="text-xs text-muted">{fileSize(file.size)}</span>
          <IconButton
            icon={X}
            label={`Remove ${file.name}`}
            onClick={() => onChange(files.filter((other) => other !== file))}
          />
        </div>
      ))}
    </>
  );
}
