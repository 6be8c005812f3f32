export interface LayoutOptions {
  /** Whether the page as a whole may scroll up and down. It may never scroll sideways. */
  readonly scrolls?: boolean;
  /** The least width and height of a control, in CSS pixels. */
  readonly minTarget?: number;
  /** The least font size of any visible text, in CSS pixels. */
  readonly minText?: number;
}

/**
 * Runs inside the page, so it can use nothing from outside its own body.
 * Lists what is wrong with the topmost modal dialog, or else with the whole page.
 */
export function probeLayout({ scrolls = false, minTarget = 44, minText = 0 }: LayoutOptions): string[] {
  type Box = { left: number; top: number; right: number; bottom: number };
  const SLACK = 1.5;
  const problems = new Set<string>();
  const page = document.documentElement;
  const style = (element: Element) => getComputedStyle(element);
  const lineage = (element: Element | null): Element[] =>
    element && element !== document.body ? [element, ...lineage(element.parentElement)] : [];
  const quote = (text: string | null) => `"${(text ?? '').trim().replace(/\s+/g, ' ').slice(0, 40)}"`;
  const mayOverlap = (element: Element) => element.closest('[data-overlaps], svg[aria-hidden]') !== null;

  function isShown(element: Element): boolean {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    // Text for screen readers sits in a clipped box of one pixel, which grows with a plate that is scaled up.
    return !lineage(element).some((each) => {
      const { width, height } = each.getBoundingClientRect();
      return width < 2 && height < 2 && style(each).overflowX !== 'visible';
    });
  }

  /** What is left of `box` inside the elements that clip it. Reports what no scrolling would bring into view. */
  function clip(start: Box, element: Element, label: string): Box {
    const box = { ...start };
    const axes = [
      { from: 'left', to: 'right', overflow: 'overflowX', reachable: false, window: page.clientWidth },
      { from: 'top', to: 'bottom', overflow: 'overflowY', reachable: scrolls, window: innerHeight },
    ] as const;
    for (const { from, to, overflow, ...axis } of axes) {
      let reachable = false;
      for (const each of lineage(element)) {
        const css = style(each);
        if (css[overflow] !== 'visible' && css.display !== 'inline') {
          const edge = each.getBoundingClientRect();
          const shortened = css.textOverflow === 'ellipsis' || css.webkitLineClamp !== 'none';
          reachable ||= shortened || css[overflow] === 'auto' || css[overflow] === 'scroll';
          const isCut = box[from] < edge[from] - SLACK || box[to] > edge[to] + SLACK;
          if (isCut && !reachable) problems.add(`${label} is clipped`);
          box[from] = Math.max(box[from], edge[from]);
          box[to] = Math.min(box[to], edge[to]);
          // A shortened text is excused only here: its own box must still fit further out.
          if (shortened) reachable = false;
        }
        if (css.position === 'fixed') break;
      }
      const isOutside = box[to] > box[from] && (box[from] < -SLACK || box[to] > axis.window + SLACK);
      if (isOutside && !axis.reachable) problems.add(`${label} is outside the window`);
    }
    return box;
  }

  function checkSpill(box: Box, element: Element, label: string): void {
    const isPainted = (css: CSSStyleDeclaration) =>
      css.backgroundColor !== 'rgba(0, 0, 0, 0)' || css.backgroundImage !== 'none';
    const plate = lineage(element).find((each) => isPainted(style(each)));
    if (!plate || box.right <= box.left || box.bottom <= box.top) return;
    const within = lineage(element).slice(0, lineage(element).indexOf(plate));
    if (within.some((each) => ['absolute', 'fixed'].includes(style(each).position))) return;
    const edge = plate.getBoundingClientRect();
    const spill = Math.max(edge.left - box.left, box.right - edge.right, box.bottom - edge.bottom);
    if (spill > SLACK) problems.add(`${label} spills out of its box`);
  }

  function checkTexts(root: Element): void {
    const lines: { box: Box; label: string; node: Node; layer: Element | undefined }[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement!;
      if (!node.textContent?.trim() || !isShown(element)) continue;
      const label = `text ${quote(node.textContent)}`;
      const size = parseFloat(style(element).fontSize);
      if (size < minText - 0.1 && !element.closest('svg[aria-hidden], svg[role="img"]')) {
        problems.add(`${label} is only ${size.toFixed(1)} px`);
      }
      const range = document.createRange();
      range.selectNodeContents(node);
      // Pinned parts are meant to pass over what scrolls.
      const layer = lineage(element).find((each) => ['sticky', 'fixed'].includes(style(each).position));
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its ink.
        const ink = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        const box = clip(ink, element, label);
        checkSpill(box, element, label);
        if (!mayOverlap(element)) lines.push({ box, label, node, layer });
      }
    }
    lines.forEach((a, index) => {
      for (const b of lines.slice(index + 1)) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        if (a.node !== b.node && a.layer === b.layer && Math.min(across, down) > SLACK) {
          problems.add(`${a.label} overlaps ${b.label}`);
        }
      }
    });
  }

  function checkControl(control: Element): void {
    const label = `control ${quote(control.getAttribute('aria-label') ?? control.textContent)}`;
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    clip({ left, top, right, bottom }, control, label);
    const isInProse = style(control).display === 'inline';
    if (!isInProse && Math.min(width, height) < minTarget - 0.5) {
      problems.add(`${label} is only ${Math.round(width)} × ${Math.round(height)} px`);
    }
    if (style(control).pointerEvents === 'none') return;

    const scrollers = [...lineage(control), document.body, page];
    const offsets = scrollers.map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
    control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const box = control.getClientRects()[0]!;
    const spots = [0.2, 0.5, 0.8].flatMap((x) => [0.2, 0.5, 0.8].map((y) => [x, y] as const));
    const free = spots.filter(([x, y]) =>
      control.contains(document.elementFromPoint(box.left + x * box.width, box.top + y * box.height)),
    );
    if (free.length < (mayOverlap(control) ? 1 : spots.length)) problems.add(`${label} is covered`);
    scrollers.forEach((each, index) => each.scrollTo({ ...offsets[index], behavior: 'instant' }));
  }

  if (page.scrollWidth > page.clientWidth + 1) problems.add('the page scrolls sideways');
  if (!scrolls && page.scrollHeight > innerHeight + 1) problems.add('the page scrolls');

  const root = [...document.querySelectorAll(':modal, [aria-modal="true"]')].at(-1) ?? document.body;
  checkTexts(root);
  const controls = 'button, a[href], input, select, textarea, summary, [role="button"]';
  for (const control of root.querySelectorAll(controls)) {
    // A field inside a label is pressed through that label.
    const target = control.closest('label') ?? control;
    if (isShown(target) && !target.closest('[inert]')) checkControl(target);
  }
  for (const picture of root.querySelectorAll('img, [role="img"]')) {
    const { left, top, right, bottom } = picture.getBoundingClientRect();
    const label = `picture ${quote(picture.getAttribute('aria-label') ?? picture.getAttribute('alt'))}`;
    if (isShown(picture)) clip({ left, top, right, bottom }, picture, label);
  }
  return [...problems];
}
