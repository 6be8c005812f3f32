// @ts-expect-error -- The package has no types.
import * as deck from '@letele/playing-cards/dist/index.esm.js';
import svgPath from 'svgpath';
import type { Plugin } from 'vite';
import { FULL_DECK, isPictureCard, rankOf, suitOf, type Card } from '../../shared/engine/card.ts';

interface SvgNode {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children: readonly SvgNode[];
}

/** The frame of a figure, in the coordinates of the deck's cards. */
const FRAME = { x: -82.4, y: -130.4, width: 164.8, height: 260.8 } as const;

/** The deck's inks are made for white paper; these suit cream. */
const INKS: Readonly<Record<string, string>> = { red: '#b8232f', '#44F': '#27457a', '#FC4': '#e9bb52' };

/** The deck is published as React components, which give plain trees of these. */
interface ReactElement {
  readonly type: string;
  readonly props: { readonly children?: ReactElement | readonly (ReactElement | null)[] };
}

function nodeOf({ type, props: { children = [], ...attributes } }: ReactElement): SvgNode {
  return {
    tag: type,
    attributes,
    children: [children].flat().flatMap((child) => (child ? nodeOf(child) : [])),
  };
}

function draw(card: Card): SvgNode {
  return nodeOf(deck[suitOf(card) + rankOf(card).toLowerCase()]({}));
}

function attributeName(name: string): string {
  if (name === 'xlinkHref') return 'href';
  if (name === 'viewBox' || name === 'preserveAspectRatio') return name;
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** A figure is drawn 1,300 units wide, so its decimals cannot be seen, and are half of its bytes. */
function written(name: string, value: string): string {
  return name === 'd' ? svgPath(value).abs().round(0).rel().toString() : (INKS[value] ?? value);
}

function markup({ tag, attributes, children }: SvgNode): string {
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${attributeName(name)}="${written(name, String(value))}"`);
  return `<${tag}${pairs.join('')}>${children.map(markup).join('')}</${tag}>`;
}

/** Keeps the layers of the figure, and drops the card's own paper, indices, pips and frame. */
function figureOf(card: SvgNode): string {
  const children = card.children.filter(
    ({ tag, attributes }) => tag === 'defs' || tag === 'symbol' || attributes.width === FRAME.width,
  );
  const viewBox = Object.values(FRAME).join(' ');
  return markup({ tag: 'svg', attributes: { xmlns: 'http://www.w3.org/2000/svg', viewBox }, children });
}

/** The twelve figures of Adrian Kennard's CC0 deck as SVG files, by their path from the page. */
export function courtFigureFiles(): Map<string, string> {
  return new Map(FULL_DECK.filter(isPictureCard).map((card) => [`courts/${card}.svg`, figureOf(draw(card))]));
}

export function courtFigures(): Plugin {
  return {
    name: 'court-figures',
    applyToEnvironment: ({ name }) => name === 'client',
    buildStart() {
      if (this.environment.mode !== 'build') return;
      for (const [fileName, source] of courtFigureFiles()) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      const files = courtFigureFiles();
      server.middlewares.use((request, response, next) => {
        const source = files.get(request.url?.slice(1) ?? '');
        if (source === undefined) next();
        else response.setHeader('Content-Type', 'image/svg+xml').end(source);
      });
    },
  };
}
