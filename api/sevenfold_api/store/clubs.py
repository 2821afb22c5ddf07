"""Clubs and their members. A change locks its player first and its club second."""

import datetime as dt
import re
import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from ..errors import Refused
from . import players as player_store
from .tables import clubs, members, players, tokens

MOST_MEMBERS = 200
MOST_CLUBS = 20

_INVITE_LENGTH = 16  # 79 bits


class Member(NamedTuple):
    player_id: str
    name: str


class Club(NamedTuple):
    id: str
    name: str
    invite: str
    founded: dt.date
    members: list[Member]
    """In the order in which they joined."""

    @property
    def owner(self) -> Member:
        """The founder, and after them whoever has been a member longest."""
        return self.members[0]

    def has(self, player_id: str) -> bool:
        return any(member.player_id == player_id for member in self.members)


def find(connection: Connection, club_id: str, *, lock: bool = False) -> Club | None:
    if not re.fullmatch("[0-9a-f]+", club_id):
        return None
    return _find(connection, clubs.c.id == club_id, lock)


def as_member(connection: Connection, club_id: str, player_id: str, *, lock: bool = False) -> Club:
    """To anyone but its members, a club does not exist."""
    club = find(connection, club_id, lock=lock)
    if not (club and club.has(player_id)):
        raise Refused("no_such_club", "That club has gone, or you are not one of its members.")
    return club


def lock_as_owner(connection: Connection, club_id: str, player_id: str) -> Club:
    club = as_member(connection, club_id, player_id, lock=True)
    if club.owner.player_id != player_id:
        raise Refused("not_owner", "Only the club's owner can do that.")
    return club


def by_invite(connection: Connection, invite: str, *, lock: bool = False) -> Club:
    """Letter case, spaces and dashes do not matter."""
    letters = re.sub("[^0-9a-z]", "", invite.lower())
    if club := _find(connection, clubs.c.invite == letters, lock):
        return club
    raise Refused("no_such_invite", "That invite is wrong or has been replaced. Ask for a new one.")


def of_player(connection: Connection, player_id: str) -> list[tuple[str, str]]:
    """The id and name of each of a player's clubs, by name."""
    query = select(clubs.c.id, clubs.c.name).join(members).where(members.c.player_id == player_id)
    found = [(club_id, name) for club_id, name in connection.execute(query)]
    return sorted(found, key=lambda club: (club[1].casefold(), club[0]))


def create(connection: Connection, player_id: str, name: str, today: dt.date) -> Club:
    player = player_store.lock_active(connection, player_id)
    club = Club(secrets.token_hex(8), name, _new_invite(), today, [Member(player.id, player.name)])
    connection.execute(
        insert(clubs).values(id=club.id, name=name, invite=club.invite, founded=today)
    )
    _add_member(connection, club.id, player.id)
    return club


def join(connection: Connection, player_id: str, invite: str) -> Club:
    """Joining twice is harmless."""
    player_store.lock_active(connection, player_id)
    club = by_invite(connection, invite, lock=True)
    if not club.has(player_id):
        if len(club.members) >= MOST_MEMBERS:
            raise Refused(
                "club_full", f"That club is full. A club has {MOST_MEMBERS} members at most."
            )
        _add_member(connection, club.id, player_id)
    return club


def remove_member(connection: Connection, club_id: str, caller_id: str, player_id: str) -> None:
    """Anyone may leave, and the owner may remove anyone. One who has left already is no error."""
    if player_id == caller_id:
        club = as_member(connection, club_id, caller_id, lock=True)
    else:
        club = lock_as_owner(connection, club_id, caller_id)
    _remove_member(connection, club, player_id)


def leave_all(connection: Connection, player_id: str) -> None:
    # In the order of their ids, so that two such changes cannot deadlock.
    for club_id, _ in sorted(of_player(connection, player_id)):
        if club := find(connection, club_id, lock=True):
            _remove_member(connection, club, player_id)


def claim(connection: Connection, player_id: str, token: str) -> None:
    """Take the places in clubs of the token's player, unless another device has that player too."""
    [former] = player_store.identify(connection, [token])
    if former is None or former.id == player_id:
        return
    who = player_store.lock(connection, {player_id, former.id})
    devices = connection.scalar(select(func.count()).where(tokens.c.player_id == former.id))
    if who[player_id].status != "active" or devices != 1:
        return
    for club_id, _ in sorted(of_player(connection, former.id)):
        club = find(connection, club_id, lock=True)
        if club and (club.has(player_id) or len(of_player(connection, player_id)) < MOST_CLUBS):
            # Of two places the earlier is kept, since it may be the owner's.
            places = members.c.club_id == club_id, members.c.player_id.in_(who)
            first = connection.scalar(select(func.min(members.c.number)).where(*places))
            connection.execute(delete(members).where(*places, members.c.number != first))
            connection.execute(update(members).where(*places).values(player_id=player_id))


def rename(connection: Connection, club: Club, name: str) -> Club:
    connection.execute(update(clubs).filter_by(id=club.id).values(name=name))
    return club._replace(name=name)


def replace_invite(connection: Connection, club: Club) -> str:
    invite = _new_invite()
    connection.execute(update(clubs).filter_by(id=club.id).values(invite=invite))
    return invite


def remove(connection: Connection, club: Club) -> None:
    connection.execute(delete(members).filter_by(club_id=club.id))
    connection.execute(delete(clubs).filter_by(id=club.id))


def _find(connection: Connection, which: ColumnElement[bool], lock: bool) -> Club | None:
    query = select(clubs).where(which)
    if not (row := connection.execute(query.with_for_update() if lock else query).first()):
        return None
    names = (
        select(players.c.id, players.c.name)
        .join(members)
        .where(members.c.club_id == row.id)
        .order_by(members.c.number)
    )
    found = [Member(*member) for member in connection.execute(names).all()]
    return Club(row.id, row.name, row.invite, row.founded, found)


def _add_member(connection: Connection, club_id: str, player_id: str) -> None:
    if len(of_player(connection, player_id)) >= MOST_CLUBS:
        raise Refused(
            "too_many_clubs", f"You can be in {MOST_CLUBS} clubs at most. Leave one first."
        )
    last = connection.scalar(select(func.max(members.c.number)).where(members.c.club_id == club_id))
    row = {"club_id": club_id, "player_id": player_id, "number": (last or 0) + 1}
    connection.execute(insert(members), row)


def _remove_member(connection: Connection, club: Club, player_id: str) -> None:
    if not club.has(player_id):
        return
    if len(club.members) == 1:
        remove(connection, club)
    else:
        connection.execute(delete(members).filter_by(club_id=club.id, player_id=player_id))


def _new_invite() -> str:
    return player_store.random_code(_INVITE_LENGTH).lower()
