import { ChevronDown, Eye } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { common } from "../../messages/common";
import { daily } from "../../messages/daily";
import type { BoardName, Entry } from "../../sync/leaderboards";
import type { Deal } from "../../sync/results";
import { Switch } from "../../ui/controls";
import { useSync } from "../WithSync";
import { nameOf } from "./names";
import { type Pages, useBoard } from "./useBoard";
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
  const { connection } = useSync().scheduler;
  const [withoutHints, setWithoutHints] = useState(false);
  const name = { date, variant, unassisted: withoutHints };
  const ranked = deals.map(({ best }) => best?.state.is === "ranked" && best);
  return (
    <section class="panel stack leaderboard" aria-labelledby="leaderboard">
      <h2 id="leaderboard" tabIndex={-1}>
        {say.title}
      </h2>
      <div class="leaderboard-pick">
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
        <ChevronDown aria-hidden size={20} />
      </div>
      <Switch label={say.unassisted} on={withoutHints} onChange={setWithoutHints} />
      <Entries
        key={JSON.stringify(name)}
        name={name}
        closed={closed}
        refreshKey={JSON.stringify([ranked, connection.value === "unreachable"])}
      />
      <p>
        <a href="/data">{say.yourData}</a>
      </p>
    </section>
  );
}

function Entries({
  name,
  closed,
  refreshKey,
}: {
  name: BoardName;
  closed: boolean;
  refreshKey: string;
}) {
  const { board, failure, load } = useBoard(name, refreshKey);
  const empty = closed ? say.emptyClosed : say.empty;
  const summary = board && (board.players > 0 ? say.players(board.players) : empty);
  return (
    <>
      {board && board.entries.length > 0 && <Table name={name} board={board} closed={closed} />}
      <div class="leaderboard-foot">
        <p class="soft" role="status">
          {failure ?? summary ?? say.loading}
        </p>
        {(failure || board?.next) && (
          <button
            type="button"
            class="button"
            onClick={() => load(board?.next ? board : undefined)}
          >
            {failure ? common.tryAgain : say.more}
          </button>
        )}
      </div>
      {name.variant && !closed && !!board?.players && <p class="soft">{say.sealed}</p>}
    </>
  );
}

function Table({ name, board, closed }: { name: BoardName; board: Pages; closed: boolean }) {
  const { date, variant, unassisted } = name;
  const { me, entries } = board;
  const body = useRef<HTMLTableSectionElement>(null);
  // "Show more" may be gone after the last page, so the focus goes on to the first new row.
  useLayoutEffect(() => {
    if (board.added) body.current?.rows[board.added]?.querySelector("th")?.focus();
  }, [board]);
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
      <tbody ref={body}>
        {rows.map((entry) => (
          <tr key={entry.player_id} class={isMe(entry) ? "mine" : ""}>
            <td>
              <span class={entry.rank <= 3 ? "rank podium" : "rank"}>{say.figure(entry.rank)}</span>
            </td>
            <th scope="row" tabIndex={-1}>
              <bdi>{entry.name}</bdi> {isMe(entry) && <small class="you">{say.you}</small>}{" "}
              {entry.hints > 0 && <small class="soft">{say.hints(entry.hints)}</small>}
            </th>
            {!variant && <td>{entry.wins}</td>}
            <td>{entry.actions}</td>
            {variant && closed && (
              <td class="watch">
                <a class="button icon" href={replay(entry)} aria-label={say.watch(entry.name)}>
                  <Eye aria-hidden size={20} />
                </a>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
