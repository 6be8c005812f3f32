import type { Stroke } from '../../../components/base/portrait';

export interface TextMark {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  readonly size: number;
  readonly weight: number;
  readonly colour: string;
  readonly anchor: 'start' | 'middle' | 'end';
}

export interface PathMark {
  readonly kind: 'path';
  /** In SVG's notation. */
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  /** Moves the path's origin, and scales it. */
  readonly at?: readonly [x: number, y: number, scale: number];
}

/** Strokes that are cut to a portrait's round frame. */
export interface FaceMark {
  readonly kind: 'face';
  readonly strokes: readonly Stroke[];
  readonly at: readonly [x: number, y: number, scale: number];
}

export type Mark = TextMark | PathMark | FaceMark;

/** A page as plain marks, so that the printer's SVG and the picture's canvas show the very same thing. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly marks: readonly Mark[];
}

/** One stretch of the page, and where it ends. */
export interface Section {
  readonly marks: readonly Mark[];
  readonly bottom: number;
}
