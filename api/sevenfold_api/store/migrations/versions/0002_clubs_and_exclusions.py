"""Clubs, excluded results, the write probe, and three columns. No stored row is rewritten."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("deal", sa.Column("difficulty", sa.String))
    op.add_column("deal", sa.Column("logs_pruned", sa.Boolean))
    op.add_column("transfer", sa.Column("post_results", sa.Boolean))
    op.create_table(
        "exclusion",
        sa.Column("player_id", sa.String, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("variant", sa.String, primary_key=True),
        sa.Column("actions", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("hints", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("reason", sa.String, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "club",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("invite", sa.String, nullable=False, index=True, unique=True),
        sa.Column("founded", sa.Date, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "member",
        sa.Column("club_id", sa.String, sa.ForeignKey("club.id"), primary_key=True),
        sa.Column("player_id", sa.String, sa.ForeignKey("player.id"), primary_key=True, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    probe = op.create_table(
        "probe", sa.Column("writes", sa.BigInteger, primary_key=True, autoincrement=False)
    )
    op.bulk_insert(probe, [{"writes": 0}])
