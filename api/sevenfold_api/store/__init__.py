"""The database. Queries are plain functions of a connection, the same on SQLite and PostgreSQL."""
