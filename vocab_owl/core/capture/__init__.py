"""Readers that turn a photo, a sheet or typed text into one draft."""
