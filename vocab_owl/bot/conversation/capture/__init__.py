"""Uploads and pasted text: the preview, its corrections, and passages."""
