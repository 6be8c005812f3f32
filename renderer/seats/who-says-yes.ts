import { computed, type ComputedRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { isolate } from '../components/base/names';
import { useTableStore } from '../stores/table';

/** Tells someone who has asked for something who can grant it, and what to do if they are not connected. */
export function useWhoSaysYes(): ComputedRef<string> {
  const { t } = useI18n();
  const table = useTableStore();
  return computed(() => {
    const managers = table.snapshot?.table.managers ?? [];
    const host = managers.find(({ isHost }) => isHost);
    const controller = managers.find(({ isHost }) => !isHost);
    const name = isolate(controller?.name ?? '');
    if (controller && !controller.away) return t('seating.yes.controller', { name });
    const byHost = host?.away
      ? t('seating.yes.hostAway')
      : t(host?.name ? 'seating.yes.namedHost' : 'seating.yes.host', { name: isolate(host?.name ?? '') });
    return controller ? `${t('seating.yes.controllerAway', { name })} ${byHost}` : byHost;
  });
}
