import type { JSX } from "preact";
import "./picture.css";
import { BRASS, Cobweb, EmptyPlace, IVORY, Miniature, Spider } from "./scenery";

const Sky = ({ colour }: { colour: string }) => <path d="M0 0h160v120H0z" fill={colour} />;

/** `option` is what follows the dash in a variant's id: the suits of Spider, the draw of Klondike. */
const SCENES: Record<string, (option: number) => JSX.Element> = {
  spiderette: (suits) => (
    <>
      <Sky colour="#1b6448" />
      <Cobweb x={150} y={4} size={0.95} />
      <Miniature x={36} y={42} turn={-7} size={1.1} face="9S" />
      <Miniature x={57} y={61} turn={-1} size={1.1} face={suits === 2 ? "8H" : "8S"} />
      <Miniature x={77} y={81} turn={6} size={1.1} face="7S" />
      <Spider x={127} y={62} size={0.88} />
    </>
  ),
  spider: (suits) => (
    <>
      <Sky colour="#3b2a55" />
      <Cobweb x={80} y={42} />
      <Miniature x={26} y={101} turn={-16} face="KS" />
      <Miniature x={62} y={109} turn={-5} face={suits === 1 ? "QS" : suits === 2 ? "QH" : "QD"} />
      <Miniature x={98} y={109} turn={5} face={suits <= 2 ? "JS" : "JC"} />
      <Miniature x={134} y={101} turn={16} face={suits === 1 ? "TS" : "TH"} />
      <Spider x={80} y={40} size={1.4} />
    </>
  ),
  spidike: () => (
    <>
      <Sky colour="#13616d" />
      <Cobweb x={8} y={4} size={0.95} />
      <Spider x={35} y={58} size={0.88} />
      <EmptyPlace x={94} y={47} size={1.28} />
      <Miniature x={94} y={47} size={1.1} face="AH" />
      <Miniature x={122} y={78} turn={11} size={1.1} face="2H" />
    </>
  ),
  klondike: (draw) => (
    <>
      <Sky colour="#24568a" />
      <circle cx="128" cy="26" r="14" fill={BRASS} />
      <path d="M0 62 38 14l40 48 24-26 18 18 14-12 26 28v50H0z" fill="#6f9bc4" />
      <path d="m38 14 17 20-10-3-6 9-7-9-10 3zM102 36l10 10-8-1-4 5-7-4z" fill={IVORY} />
      <path d="M0 88q40-18 80-4t80-6v42H0z" fill="#15365a" />
      {draw === 1 ? (
        <>
          <Miniature x={60} y={84} turn={-9} size={1.1} />
          <Miniature x={98} y={83} turn={8} size={1.1} face="AD" />
        </>
      ) : (
        <>
          <Miniature x={50} y={87} turn={-15} size={1.1} face="KS" />
          <Miniature x={80} y={82} size={1.1} face="QH" />
          <Miniature x={110} y={87} turn={15} size={1.1} face="JC" />
        </>
      )}
    </>
  ),
  freecell: () => (
    <>
      <Sky colour="#772a3e" />
      {[26, 62, 98, 134].map((x) => (
        <EmptyPlace key={x} x={x} y={31} size={0.74} />
      ))}
      <Miniature x={26} y={31} size={0.76} face="KD" />
      <Miniature x={34} y={97} face="6C" />
      <Miniature x={34} y={118} face="5H" />
      <Miniature x={80} y={97} face="JH" />
      <Miniature x={80} y={118} face="TS" />
      <Miniature x={126} y={97} face="3D" />
      <Miniature x={103} y={37} turn={12} size={0.86} face="4S" />
    </>
  ),
  pyramid: () => (
    <>
      <Sky colour="#b4592c" />
      <circle cx="30" cy="28" r="15" fill="#f5d488" />
      <path d="m104 96 32-42 34 42zM-8 98l24-28 26 28z" fill="#8b3f1f" />
      <path d="M0 96q40-14 80-2t80-4v30H0z" fill="#e0a959" />
      <Miniature x={80} y={32} size={0.82} face="KH" />
      <Miniature x={62} y={60} size={0.82} face="QC" />
      <Miniature x={98} y={60} size={0.82} face="AD" />
      <Miniature x={44} y={88} size={0.82} face="6D" />
      <Miniature x={80} y={88} size={0.82} face="7S" />
      <Miniature x={116} y={88} size={0.82} face="9H" />
    </>
  ),
  tripeaks: () => (
    <>
      <Sky colour="#4a3f86" />
      <circle cx="138" cy="17" r="9" fill={IVORY} opacity=".85" />
      <path d="M-10 84 28 22l26 38L80 10l26 50 26-34 38 58v36H-10z" fill="#7d73b8" />
      <path d="m80 10 11 21-7-3-5 7-4-7-6 3zM28 22l10 15-7-2-4 5-8-3z" fill={IVORY} />
      {[30, 80, 130].map((x) => (
        <Miniature key={x} x={x} y={62} size={0.62} />
      ))}
      {["4C", "5H", "6S", "7D", "8C", "9H"].map((face, n) => (
        <Miniature key={face} x={17.5 + 25 * n} y={86} size={0.6} face={face} />
      ))}
    </>
  ),
  golf: () => (
    <>
      <Sky colour="#5fa3c4" />
      <path d="M0 58q36-20 78-6t82-8v76H0z" fill="#2f7d4a" />
      <ellipse cx="118" cy="88" rx="46" ry="19" fill="#5fb36a" />
      <ellipse cx="126" cy="88" rx="8" ry="3.2" fill="#173a24" />
      <path d="M126 88V18" stroke={IVORY} stroke-width="2.4" />
      <path d="m127 17 25 10-25 10z" fill="#bd1626" />
      <circle cx="106" cy="95" r="4.2" fill={IVORY} />
      <Miniature x={32} y={68} turn={-12} face="8C" />
      <Miniature x={61} y={78} turn={5} face="9H" />
    </>
  ),
};

const anyGame = () => (
  <>
    <Sky colour="#434e5a" />
    <Miniature x={62} y={61} turn={-11} size={1.3} />
    <Miniature x={96} y={61} turn={9} size={1.3} face="7H" />
  </>
);

/** A 4:3 picture as wide as its parent, for a variant's id or a game's name. */
export function GamePicture({ variant }: { variant: string }) {
  const [game = "", option] = variant.toLowerCase().split("-");
  const scene = Object.hasOwn(SCENES, game) ? SCENES[game] : undefined;
  return (
    <svg
      class="game-picture"
      viewBox="0 0 160 120"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {(scene ?? anyGame)(Number(option))}
    </svg>
  );
}
