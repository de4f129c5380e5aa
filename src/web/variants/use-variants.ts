import type { UseQueryResult } from '@tanstack/react-query';
import type { StoredVariant } from '../../store/variants.ts';
import { useGet } from '../shared/api.ts';

export function useVariants(): UseQueryResult<StoredVariant[]> {
  return useGet<StoredVariant[]>('/variants');
}
