"""The Telegram transport: inbox, events, rendering and outbox."""
