"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "deal",
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("variant", sa.String, primary_key=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("deck", sa.String, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
        sa.Column("solution", sa.String, nullable=False),
    )
    op.create_table(
        "player",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "token",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("player_id", sa.String, sa.ForeignKey("player.id"), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "transfer",
        sa.Column("player_id", sa.String, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("digest", sa.String, nullable=False, index=True, unique=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "entry",
        sa.Column("player_id", sa.String, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("variant", sa.String, primary_key=True),
        sa.Column("unassisted", sa.Boolean, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("actions", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("arrival", sa.BigInteger, nullable=False),
        sa.Column("log", sa.String),
    )
    op.create_index(
        "ix_entry_ranking",
        "entry",
        ["unassisted", "variant", "date", "score", "hints", "arrival", "player_id"],
    )
    op.create_table(
        "tally",
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("variant", sa.String, primary_key=True),
        sa.Column("unassisted", sa.Boolean, primary_key=True),
        sa.Column("score", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
