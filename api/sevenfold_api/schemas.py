"""The bodies of requests and answers. Fields may be added, but never changed or taken away."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, StrictInt

from .errors import Code
from .names import LONGEST_NAME, read_name

WholeNumber = Annotated[
    StrictInt, BeforeValidator(lambda n: int(n) if isinstance(n, float) and n.is_integer() else n)
]
Name = Annotated[
    str,
    AfterValidator(read_name),
    Field(description=f"1 to {LONGEST_NAME} characters, once normalised.", examples=["Ada"]),
]
Log = Annotated[str, Field(description="Moves, separated by spaces.", examples=["t1-c1 undo"])]
Next = Annotated[str | None, Field(description="The `cursor` for the next page, if there is one.")]


class Problem(BaseModel):
    """An error, as in RFC 9457."""

    type: str
    title: str
    status: int
    code: Code
    detail: str = Field(description="A sentence fit to show a player.")
    at: int | None = Field(default=None, description="The illegal token, counted from 1.")


class About(BaseModel):
    version: str
    contact: str | None = Field(description="The operator's email address or URL.")
    now: dt.datetime
    open_dates: list[dt.date] = Field(description="Packs that still take results, newest first.")


class Health(BaseModel):
    status: Literal["ok"]


class VariantName(BaseModel):
    id: str
    name: str


class Variants(BaseModel):
    variants: list[VariantName]


class Case(BaseModel):
    """A deal, by number or by deck, and a log to replay on it."""

    variant: str = Field(examples=["freecell"])
    number: WholeNumber | None = Field(default=None, examples=[617])
    deck: str | None = Field(default=None, max_length=2_000, examples=[None])
    log: Log | None = None


class LegalLog(BaseModel):
    status: Literal["won", "playing"]
    actions: int
    hints: int
    legal_moves: list[str]


class IllegalLog(BaseModel):
    status: Literal["illegal"]
    at: int
    code: str
    reason: str


class DailyDeal(BaseModel):
    variant: str
    deck: str
    par: int = Field(description="The length of the shortest solution that the server found.")


class Pack(BaseModel):
    date: dt.date
    closes_at: dt.datetime
    deals: list[DailyDeal]


class Registration(BaseModel):
    name: Name | None = None


class Renaming(BaseModel):
    name: Name


class Identity(BaseModel):
    id: str
    name: str
    token: str = Field(description="Shown this once. Send it as `Authorization: Bearer TOKEN`.")


class Profile(BaseModel):
    id: str
    name: str
    streak: int
    best_streak: int


class Transfer(BaseModel):
    code: str
    expires_at: dt.datetime


class Redemption(BaseModel):
    code: str = Field(max_length=64)


class Submission(BaseModel):
    log: Log


class Receipt(BaseModel):
    """`actions` and `hints` are this log's. The rest is about the player's best."""

    actions: int
    hints: int
    best_actions: int
    rank: int
    players: int


class OwnResult(BaseModel):
    date: dt.date
    variant: str
    actions: int
    hints: int
    rank: int


class OwnResults(BaseModel):
    results: list[OwnResult]
    next: Next


class Entry(BaseModel):
    rank: int
    player_id: str
    name: str
    actions: int
    hints: int


class DayEntry(Entry):
    wins: int


class Leaderboard(BaseModel):
    players: int
    entries: list[Entry]
    next: Next
    me: Entry | None = Field(default=None, description="Present only with a token.")


class DayLeaderboard(BaseModel):
    players: int
    entries: list[DayEntry]
    next: Next
    me: DayEntry | None = Field(default=None, description="Present only with a token.")


class Replay(BaseModel):
    log: Log
