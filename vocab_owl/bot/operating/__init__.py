"""What keeps an installation going: one active process, backups and checks."""
