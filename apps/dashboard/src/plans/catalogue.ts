import { useQuery } from '@tanstack/react-query';
import { useWorkbench } from '../session/workbench';

export function useCatalogue() {
  const { api, session } = useWorkbench();
  return useQuery({ queryKey: ['plans'], queryFn: () => (session.role === 'operator' ? api.admin : api).plans.list() });
}
