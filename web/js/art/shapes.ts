// The strokes that every picture is made of. Colours are attributes, so a picture needs no stylesheet.

import { html } from "../core/html.js";

export const INK = "#2a2433";
export const CREAM = "#fffaf0";
export const GOLD = "#f2c14e";

/** To a tenth, which is finer than the eye. */
const tidy = (n: number) => Math.round(10 * n) / 10;

export const shape = (fill: string, path: string) => html`<path fill="${fill}" d="${path}"/>`;

export const line = (colour: string, width: number, path: string) =>
  html`<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"
    stroke-linejoin="round" d="${path}"/>`;

export const oval = (fill: string, x: number, y: number, across: number, down = across) =>
  html`<ellipse fill="${fill}" cx="${tidy(x)}" cy="${tidy(y)}" rx="${tidy(across)}" ry="${tidy(down)}"/>`;

export const box = (fill: string, x: number, y: number, width: number, height: number, round = 0) =>
  html`<rect fill="${fill}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}"/>`;

export const words = (fill: string, x: number, y: number, size: number, text: unknown) =>
  html`<text fill="${fill}" x="${x}" y="${y}" font-size="${size}" font-weight="800"
    text-anchor="middle">${text}</text>`;

export const placed = (x: number, y: number, scale: number, drawing: unknown) =>
  html`<g transform="translate(${tidy(x)} ${tidy(y)}) scale(${+scale.toFixed(3)})">${drawing}</g>`;

export const mirrored = (drawing: unknown, about = 0) =>
  html`<g transform="matrix(-1 0 0 1 ${2 * about} 0)">${drawing}</g>`;

/** A drawing, and its reflection. */
export const twinned = (drawing: unknown, about = 0) => [drawing, mirrored(drawing, about)];
