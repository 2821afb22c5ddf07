// Which screen an address shows, and what starts once the first one is up.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { loadPortraits } from "./cards/portraits";
import { startEngine } from "./engine/client";
import { common as say } from "./messages/common";
import { startOffline } from "./offline";
import { session } from "./play/currentGame";
import { isInProgress } from "./play/openGame";
import { path } from "./router";
import { PlayScreen } from "./screens/play/PlayScreen";
import { Announcer } from "./table/speech";
import { Questions } from "./ui/Dialog";
import { lazy } from "./ui/lazy";
import { Notices } from "./ui/notices";
import { Screen } from "./ui/Screen";

const Daily = lazy(() => import("./screens/daily/DailyScreen"));
const Data = lazy(() => import("./screens/data/DataScreen"));
const Games = lazy(() => import("./screens/games/GamesScreen"));
export const Rules = lazy(() => import("./screens/rules/RulesScreen"));
const Settings = lazy(() => import("./screens/settings/SettingsScreen"));
const Stats = lazy(() => import("./screens/stats/StatsScreen"));
const Watch = lazy(() => import("./screens/replay/WatchScreen"));

const ROUTES: Record<string, (...parts: string[]) => VNode> = {
  "": () => <PlayScreen />,
  "play/*": (variant) => <PlayScreen variant={variant} />,
  "play/*/*": (variant, number) => <PlayScreen variant={variant} number={number} />,
  daily: () => <Daily />,
  "daily/*": (date) => <Daily date={date} />,
  "daily/*/*": (date, variant) => <PlayScreen variant={variant} date={date} />,
  "watch/*/*": (date, variant) => <Watch date={date} variant={variant} />,
  "watch/*/*/*": (date, variant, player) => <Watch date={date} variant={variant} player={player} />,
  "rules/*": (game) => <Rules game={game} />,
  games: () => <Games />,
  settings: () => <Settings />,
  stats: () => <Stats />,
  data: () => <Data />,
};

function route(address: string): VNode | undefined {
  const [first = "", ...parts] = address.toLowerCase().split("/").filter(Boolean);
  const pattern = first + "/*".repeat(parts.length);
  return Object.hasOwn(ROUTES, pattern) ? ROUTES[pattern]?.(...parts) : undefined;
}

export const isScreen = (address: string): boolean => route(address) !== undefined;

export function App() {
  const screen = route(path.value);
  const painted = screen?.type !== PlayScreen || session.value !== null;
  useEffect(() => {
    // The table comes first. If it is slow it is waiting for Python, and the rest may as well start.
    const timer = setTimeout(startBackgroundWork, painted ? 0 : 1500);
    return () => clearTimeout(timer);
  }, [painted]);
  return (
    <>
      {screen ?? <NotFound />}
      <Announcer />
      <Notices />
      <Questions />
    </>
  );
}

function NotFound() {
  return (
    <Screen title={say.notFoundTitle}>
      <p>{say.notFound}</p>
      <a href="/games">{say.chooseGame}</a>
    </Screen>
  );
}

const HEAD_START = 1500;

let started = false;

async function startBackgroundWork(): Promise<void> {
  if (started) return;
  started = true;
  // If it cannot start, the status line says why.
  const python = startEngine().catch(() => {});
  // A move may be waiting for a saved Python, so that has the processor to itself for a moment.
  if (navigator.serviceWorker?.controller) {
    await Promise.race([python, new Promise((resume) => setTimeout(resume, HEAD_START))]);
  }
  void startOffline({ canReload });
  void import("./sync").then((sync) => sync.startSync());
  await python;
  await loadPortraits();
}

/** Nothing that a reload would interrupt is on the screen. */
function canReload(): boolean {
  const game = session.peek()?.game.peek() ?? null;
  const busy = document.querySelector("dialog[open], input:focus, .replay");
  return !busy && !isInProgress(game) && !game?.outcome.won;
}
