import { onBeforeUnmount, ref, type Ref } from 'vue';

/** Whether the sheet fits beside the round. pad-layout.css has the same bounds. */
export function useRoomy(): Readonly<Ref<boolean>> {
  const query = matchMedia('(min-width: 1000px) and (min-height: 560px)');
  const isRoomy = ref(query.matches);
  query.onchange = ({ matches }) => (isRoomy.value = matches);
  onBeforeUnmount(() => (query.onchange = null));
  return isRoomy;
}
