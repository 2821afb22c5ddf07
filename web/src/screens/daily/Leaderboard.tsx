import { CirclePlay } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { common } from "../../messages/common";
import { daily } from "../../messages/daily";
import { Refused } from "../../sync/api";
import { type Board, type BoardName, type Entry, fetchBoard } from "../../sync/boards";
import type { Deal } from "../../sync/results";
import { connection } from "../../sync/rounds";
import { Switch } from "../../ui/controls";
import { nameOf } from "./names";
import "./leaderboard.css";

const say = daily.board;

interface Props {
  date: string;
  deals: Deal[];
  closed: boolean;
  /** Null for the day overall. */
  variant: string | null;
  onPick: (variant: string | null) => void;
}

export function Leaderboard({ date, deals, closed, variant, onPick }: Props) {
  const [withoutHints, setWithoutHints] = useState(false);
  const name = { date, variant, unassisted: withoutHints };
  const ranked = deals.map(({ best }) => best?.state.is === "ranked" && best);
  return (
    <section class="panel stack leaderboard" aria-labelledby="leaderboard">
      <h2 id="leaderboard" tabIndex={-1}>
        {say.title}
      </h2>
      <select
        class="field"
        aria-label={say.pick}
        value={variant ?? ""}
        onChange={({ currentTarget }) => onPick(currentTarget.value || null)}
      >
        <option value="">{say.overall}</option>
        {deals.map((deal) => (
          <option key={deal.variant} value={deal.variant}>
            {nameOf(deal.variant)}
          </option>
        ))}
      </select>
      <Switch label={say.unassisted} on={withoutHints} onChange={setWithoutHints} />
      <Entries
        key={JSON.stringify(name)}
        name={name}
        closed={closed}
        news={JSON.stringify([ranked, connection.value === "unreachable"])}
      />
    </section>
  );
}

/** The board is fetched again whenever `news` changes. */
function useBoard(name: BoardName, news: string) {
  const [board, setBoard] = useState<Board>();
  const [trouble, setTrouble] = useState<string>();
  const latest = useRef(0);
  const load = async (before?: Board) => {
    const ticket = ++latest.current;
    try {
      const page = await fetchBoard(name, before?.next ?? undefined);
      if (ticket !== latest.current) return;
      // Players move between pages as results come in, so one may be met twice.
      const all = [...(before?.entries ?? []), ...page.entries];
      setBoard({ ...page, entries: [...new Map(all.map((it) => [it.player_id, it])).values()] });
      setTrouble(undefined);
    } catch (error) {
      if (ticket !== latest.current) return;
      setTrouble(error instanceof Refused ? error.message : say.offline);
    }
  };
  useEffect(() => void load(), [news]);
  return { board, trouble, load };
}

function Entries({ name, closed, news }: { name: BoardName; closed: boolean; news: string }) {
  const { board, trouble, load } = useBoard(name, news);
  const empty = closed ? say.emptyClosed : say.empty;
  const summary = board && (board.players > 0 ? say.players(board.players) : empty);
  return (
    <>
      {board && board.entries.length > 0 && <Table name={name} board={board} closed={closed} />}
      <div class="leaderboard-foot">
        <p class="soft" role="status">
          {trouble ?? summary ?? say.loading}
        </p>
        {(trouble || board?.next) && (
          <button
            type="button"
            class="button"
            onClick={() => load(board?.next ? board : undefined)}
          >
            {trouble ? common.tryAgain : say.more}
          </button>
        )}
      </div>
      {name.variant && !closed && !!board?.players && <p class="soft">{say.sealed}</p>}
    </>
  );
}

function Table({ name, board, closed }: { name: BoardName; board: Board; closed: boolean }) {
  const { date, variant, unassisted } = name;
  const { me, entries } = board;
  const isMe = (entry: Entry) => entry.player_id === me?.player_id;
  const rows = me && !entries.some(isMe) ? [...entries, me] : entries;
  const replay = ({ player_id }: Entry) =>
    `/watch/${date}/${variant}/${encodeURIComponent(player_id)}${unassisted ? "?unassisted=true" : ""}`;
  return (
    <table aria-labelledby="leaderboard">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{say.rank}</span>
          </th>
          <th scope="col">{say.player}</th>
          {!variant && <th scope="col">{say.wins}</th>}
          <th scope="col">{say.actions}</th>
          {variant && closed && (
            <th scope="col">
              <span class="unseen">{say.replay}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <tr key={entry.player_id} class={isMe(entry) ? "mine" : ""}>
            <td>
              <span class={entry.rank <= 3 ? "rank podium" : "rank"}>{say.figure(entry.rank)}</span>
            </td>
            <th scope="row">
              <bdi>{entry.name}</bdi> {isMe(entry) && <small class="you">{say.you}</small>}{" "}
              {entry.hints > 0 && <small class="soft">{say.hints(entry.hints)}</small>}
            </th>
            {!variant && <td>{entry.wins}</td>}
            <td>{entry.actions}</td>
            {variant && closed && (
              <td class="watch">
                <a class="button icon" href={replay(entry)} aria-label={say.watch(entry.name)}>
                  <CirclePlay aria-hidden size={20} />
                </a>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
