"""The database: its connection, its schema, backups, and all SQL, a module per subject."""
