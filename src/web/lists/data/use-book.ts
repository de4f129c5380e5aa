import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Book, openBook } from '../../../forces/catalogue/book.ts';
import type { DataFile } from '../../../forces/catalogue/data-file.ts';
import { filesOf } from '../../../forces/catalogue/files-of.ts';
import type { UploadedHead } from '../../../store/data-files.ts';
import { call, queries, useGet } from '../../shared/api.ts';

const HEADS = '/data-files';

/** An upload never changes, and a book is too tangled to be compared with its last self. */
const FOR_GOOD = { staleTime: 'static', structuralSharing: false } as const;

export function useDataHeads(): UseQueryResult<UploadedHead[]> {
  return useGet(HEADS);
}

function fetchFile({ upload }: UploadedHead): Promise<DataFile> {
  const path = `${HEADS}/${upload}`;
  return queries.fetchQuery({
    queryKey: [path],
    queryFn: () => call<DataFile>('GET', path),
    ...FOR_GOOD,
  });
}

/** A catalogue's book, from the files that the club has now. */
export async function fetchBook(catalogueId: string): Promise<Book> {
  const heads = await queries.fetchQuery({
    queryKey: [HEADS],
    queryFn: () => call<UploadedHead[]>('GET', HEADS),
  });
  const { used } = filesOf(catalogueId, heads);
  return queries.fetchQuery({
    queryKey: ['opened-book', catalogueId, ...used.map(({ upload }) => upload)],
    queryFn: async () => openBook(catalogueId, await Promise.all(used.map(fetchFile))),
    ...FOR_GOOD,
  });
}

export function useBook(catalogueId: string): UseQueryResult<Book> {
  return useQuery({
    queryKey: ['book', catalogueId],
    queryFn: () => fetchBook(catalogueId),
    structuralSharing: false,
  });
}
