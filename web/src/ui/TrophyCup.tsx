import "./trophy.css";

/** With no grade, the outline of a trophy still to be won. */
export function TrophyCup({ grade }: { grade: "bronze" | "silver" | "gold" | undefined }) {
  return (
    <svg class="trophy-cup" data-grade={grade} viewBox="0 0 48 56" aria-hidden="true">
      <path class="handles" d="M12 9H4v4q0 10 11 13M36 9h8v4q0 10-11 13" />
      <path d="M21 33h6q0 8 5 12H16q5-4 5-12z" />
      <path d="M11 3h26v15c0 9-5 16-13 16s-13-7-13-16z" />
      <rect class="plinth" x="12" y="45" width="24" height="9" rx="2" />
      <path class="shine" d="m24 9 2.4 5 5.4.7-4 3.8 1 5.4-4.8-2.6-4.8 2.6 1-5.4-4-3.8 5.4-.7z" />
    </svg>
  );
}
