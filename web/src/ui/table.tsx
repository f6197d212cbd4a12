import clsx from 'clsx';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { topDialog } from './focus.ts';
import { useMediaQuery } from './use-media-query.ts';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** For the heading's cell, which sets the column's width. */
  className?: string;
  /** On a card, a cell with a role has no heading, and `status` and `actions` share the last line. */
  role?: 'plain' | 'status' | 'actions';
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey?: (row: Row) => string;
}

/** A change of layout would close a dialog that a row has opened, and lose what was typed there. So it waits. */
function useWideLayout(id: string): boolean {
  const fits = useMediaQuery('(min-width: 56rem)');
  const [wide, setWide] = useState(fits);
  useEffect(() => {
    const follow = () => {
      if (topDialog()?.contains(document.getElementById(id)) ?? true) setWide(fits);
    };
    follow();
    // A dialog that closes gives the focus back.
    addEventListener('focusin', follow);
    return () => removeEventListener('focusin', follow);
  }, [fits, id]);
  return wide;
}

/** A table on a wide screen, and a card for each row on a narrow one. */
export function Table<Row>(props: TableProps<Row>) {
  const id = useId();
  return useWideLayout(id) ? <Grid id={id} {...props} /> : <Cards id={id} {...props} />;
}

function Grid<Row>({ id, label, columns, rows, rowKey }: TableProps<Row> & { id: string }) {
  return (
    <table id={id} aria-label={label} className="w-full table-fixed text-left">
      <thead>
        <tr className="text-xs text-muted">
          {columns.map(({ heading, className, role }) => (
            <th key={heading} className={clsx('px-2 py-2 font-medium first:pl-4 last:pr-4', className)}>
              <span className={clsx(role === 'actions' && 'sr-only')}>{heading}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={rowKey?.(row) ?? index} className="border-t">
            {columns.map(({ heading, cell, role }) => (
              <td
                key={heading}
                className={clsx(
                  'px-2 py-2.5 align-top first:pl-4 last:pr-4',
                  role === 'actions' && 'text-right',
                )}
              >
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cards<Row>({ id, label, columns, rows, rowKey }: TableProps<Row> & { id: string }) {
  const foot = columns.filter(({ role }) => role === 'status' || role === 'actions');
  const body = columns.filter((column) => !foot.includes(column));
  return (
    <ul id={id} aria-label={label} className="divide-y">
      {rows.map((row, index) => (
        <li key={rowKey?.(row) ?? index} className="flex flex-col gap-1.5 px-4 py-3">
          {body.map(({ heading, cell, role }) => (
            <div key={heading} className="flex gap-2">
              {!role && <span className="w-26 shrink-0 text-muted">{heading}</span>}
              <div className="min-w-0 flex-1">{cell(row)}</div>
            </div>
          ))}
          <div className="mt-1 flex flex-wrap items-center justify-between gap-2 empty:hidden">
            {foot.map(({ heading, cell }) => (
              <div key={heading}>{cell(row)}</div>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
