// A club as the device last saw it. Its rows are the server's, field for field.

import * as v from "valibot";

const member = { player_id: v.string(), name: v.string() };
const stars = v.number();

export const clubMember = v.object(member);

export const clubDay = v.object({
  ...member,
  stars,
  results: v.array(
    v.object({ variant: v.string(), actions: v.number(), hints: v.number(), stars }),
  ),
});

export const clubPlace = v.object({ ...member, rank: v.number(), stars, wins: v.number() });

export const clubWeek = v.object({ monday: v.string(), stars, winners: v.array(clubMember) });

export const club = v.object({
  /** The player who was shown it. */
  player: v.string(),
  id: v.string(),
  name: v.string(),
  owner_id: v.string(),
  invite: v.string(),
  members: v.array(clubMember),
  /** One date's grid and its week's table, as they stood `at` that time. */
  tables: v.object({
    at: v.number(),
    date: v.string(),
    variants: v.array(v.string()),
    day: v.array(clubDay),
    week: v.array(clubPlace),
  }),
  past: v.object({ weeks: v.array(clubWeek), next: v.nullable(v.string()) }),
});

export type Club = v.InferOutput<typeof club>;
