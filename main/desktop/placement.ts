export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Placement extends Area {
  readonly maximized: boolean;
}

/** Null for anything but a placement, such as a damaged file's content. */
export function readPlacement(json: unknown): Placement | null {
  const { x, y, width, height, maximized } = (json ?? {}) as Placement;
  const isSound = [x, y, width, height].every(Number.isSafeInteger) && width > 0 && height > 0;
  return isSound ? { x, y, width, height, maximized: maximized === true } : null;
}

export function centredOn(screen: Area, size: Pick<Area, 'width' | 'height'>): Area {
  const width = Math.min(size.width, screen.width);
  const height = Math.min(size.height, screen.height);
  const x = screen.x + Math.round((screen.width - width) / 2);
  return { x, y: screen.y + Math.round((screen.height - height) / 2), width, height };
}

/** Moves and shrinks a window until all of it is on the screen, which may be another than last time. */
export function fittedTo(screen: Area, window: Area): Area {
  const { width, height } = centredOn(screen, window);
  const x = Math.max(screen.x, Math.min(window.x, screen.x + screen.width - width));
  const y = Math.max(screen.y, Math.min(window.y, screen.y + screen.height - height));
  return { x, y, width, height };
}
