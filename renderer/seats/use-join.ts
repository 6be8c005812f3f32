import { usePreferencesStore } from '../stores/preferences';
import { useTableStore, type RequestResult } from '../stores/table';

/** Takes a free seat, and remembers the name for the next table. */
export function useJoin(): (name: string) => Promise<RequestResult> {
  const table = useTableStore();
  const preferences = usePreferencesStore();
  return async (name) => {
    const answer = await table.join(name, preferences.face ?? undefined);
    if (!answer.error || answer.error === 'no-connection') preferences.name = name;
    return answer;
  };
}
