"""Alembic runs inside the transaction that `migrate.open_database` has opened and locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
