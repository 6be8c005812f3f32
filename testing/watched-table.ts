import type { Snapshot } from '../shared/protocol';
import type { Link } from '../shared/table/ports';
import { Table } from '../shared/table/table';
import type { Viewer } from '../shared/table/viewer';

/** The real table. It notes what each connection was last shown, so that a script can move for a seat that a page holds. */
export class WatchedTable extends Table {
  private readonly shown = new Map<Link, Snapshot>();
  private readonly present = new Map<Viewer, Link>();

  /** The newest first. */
  get connections() {
    return [...this.present].reverse().map(([viewer, link]) => ({ viewer, snapshot: this.shown.get(link)! }));
  }

  override admit(link: Link, token: string | undefined, isHost: boolean) {
    const show = (snapshot: Snapshot) => {
      this.shown.set(link, snapshot);
      link.show(snapshot);
    };
    const viewer = super.admit({ ...link, show }, token, isHost);
    this.present.set(viewer, link);
    return viewer;
  }

  override drop(viewer: Viewer) {
    this.shown.delete(this.present.get(viewer)!);
    this.present.delete(viewer);
    super.drop(viewer);
  }
}
