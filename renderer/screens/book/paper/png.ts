import { PORTRAIT_FRAME } from '../../../components/base/portrait';
import type { Drawing, FaceMark, PathMark, TextMark } from './drawing';
import { fontOf } from './pen';

const PIXELS_A_UNIT = 2.5;
/** Safari paints nothing on a canvas that is much larger. */
const MAX_PIXELS = 16_000_000;
const ALIGNMENTS = { start: 'left', middle: 'center', end: 'right' } as const;

function paintText(context: CanvasRenderingContext2D, mark: TextMark): void {
  context.font = fontOf(mark);
  context.textAlign = ALIGNMENTS[mark.anchor];
  context.fillStyle = mark.colour;
  context.fillText(mark.text, mark.x, mark.y);
}

function paintPath(context: CanvasRenderingContext2D, { path, fill, stroke, width = 1, at }: PathMark): void {
  const [x, y, scale] = at ?? [0, 0, 1];
  const shape = new Path2D(path);
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.fillStyle = fill ?? 'transparent';
  context.fill(shape);
  context.strokeStyle = stroke ?? 'transparent';
  context.lineWidth = width;
  context.stroke(shape);
  context.restore();
}

function paintFace(context: CanvasRenderingContext2D, { strokes, at: [x, y, scale] }: FaceMark): void {
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.clip(new Path2D(PORTRAIT_FRAME));
  context.lineCap = 'round';
  for (const stroke of strokes) paintPath(context, { kind: 'path', ...stroke });
  context.restore();
}

/** Null when the device has no memory for the picture. */
export async function paintPng({ width, height, marks }: Drawing): Promise<Blob | null> {
  const scale = Math.min(PIXELS_A_UNIT, Math.sqrt(MAX_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.scale(scale, scale);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.lineJoin = 'round';
  for (const mark of marks) {
    if (mark.kind === 'text') paintText(context, mark);
    else if (mark.kind === 'face') paintFace(context, mark);
    else paintPath(context, mark);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
