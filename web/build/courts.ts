/** Turns the court cards of @letele/playing-cards, which are React components, into SVG files. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { optimize } from "svgo";
import type { Plugin } from "vite";

const FOLDER = new URL("../src/cards/courts/", import.meta.url);
const INK = "#23283d";
const GOLD = "#e0b252";
const RED = "#bd2a32";
const BLUE = "#2f5688";
const TEAL = "#4c8079";

interface Shape {
  tag: string;
  props: Record<string, string | number | undefined>;
  children: Shape[];
}

/** Runs the package with a `createElement` that only records what it is given. */
function readDeck(): (name: string) => Shape {
  const file = createRequire(import.meta.url).resolve("@letele/playing-cards/dist/index.esm.js");
  const source = readFileSync(file, "utf8").replace(/^(import|export) .*$/gm, "");
  const createElement = (tag: string, props: Shape["props"] | null, ...children: Shape[]) => ({
    tag,
    props: props ?? {},
    children: children.filter(Boolean),
  });
  const scope = { React: { createElement }, _extends: Object.assign };
  runInNewContext(source, scope);
  return (name) => runInNewContext(`Svg${name}({})`, scope);
}

/** Red suits wear red and black suits blue, so that a figure tells its colour at a glance. */
function recolour(property: string, colour: string, suit: string): string {
  const [robe, trim] = "DH".includes(suit) ? [RED, BLUE] : [BLUE, TEAL];
  const palette: Record<string, string> = {
    red: robe,
    "#44F": property === "stroke" ? INK : trim,
    "#FC4": GOLD,
    "#000": INK,
  };
  return palette[colour] ?? colour;
}

function write({ tag, props, children }: Shape, suit: string): string {
  const attributes = Object.entries(props).map(([key, value]) => {
    if (key === "xlinkHref") return ` href="${value}"`;
    if (key === "fill" || key === "stroke") return ` ${key}="${recolour(key, `${value}`, suit)}"`;
    return ` ${key.replace(/^stroke(?=.)\w+/, (name) => `stroke-${name.slice(6).toLowerCase()}`)}="${value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map((child) => write(child, suit)).join("")}</${tag}>`;
}

/** The figure alone, without the paper, frame, indices and pips of the original. */
function figure(card: Shape, suit: string): string {
  const kept = card.children.filter(({ tag, props }) => tag === "defs" || props.width === 164.8);
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8" fill="${INK}">` +
    `${kept.map((shape) => write(shape, suit)).join("")}</svg>`;
  // Layers are drawn 1,300 units wide, so whole numbers are finer than any screen shows.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg, { plugins: [{ name: "preset-default", params: { overrides } }] }).data;
}

export function writeCourts(): void {
  const card = readDeck();
  mkdirSync(FOLDER, { recursive: true });
  for (const rank of "JQK") {
    for (const suit of "CDHS") {
      const file = new URL(`${rank}${suit}.svg`, FOLDER);
      const svg = figure(card(suit + rank), suit);
      if (!existsSync(file) || readFileSync(file, "utf8") !== svg) writeFileSync(file, svg);
    }
  }
}

export const courts = (): Plugin => ({ name: "courts", buildStart: writeCourts });
