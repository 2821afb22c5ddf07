import { expect, test } from "vitest";
import { readInvite } from "../../web/src/screens/clubs/invites";

test.each([
  ["https://cards.example/join/ab12cd", "cards.example"],
  [
    "Play with me in “Our club” on Sevenfold: HTTPS://Cards.Example/JOIN/AB12CD.\n",
    "cards.example",
  ],
  ["<http://10.0.0.2:8000/join/ab12cd?from=chat>", "10.0.0.2:8000"],
  ["cards.example/join/ab12cd/", undefined],
  ["\ufeff AB12CD\r\n", undefined],
])("the invite is found in %j", (text, host) => {
  expect(readInvite(text)).toEqual({ invite: "ab12cd", host });
});

test.each(["", "see you later", "https://cards.example/daily", "https://cards.example/join/"])(
  "%j holds no invite",
  (text) => expect(readInvite(text)).toBeNull(),
);
