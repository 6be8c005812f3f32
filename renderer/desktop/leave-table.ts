import { isDisplayWindow, theDesktop } from '../connection/bridge';
import { usePanelsStore } from '../stores/panels';
import { useTableStore } from '../stores/table';

/** Back to the home screen. A hosted table closes, after a question if it is in use. */
export async function leaveTable(): Promise<void> {
  if (isDisplayWindow) return theDesktop().closeDisplay();
  if (!(await theDesktop().stopHosting())) return;
  usePanelsStore().close();
  useTableStore().disconnect();
}
