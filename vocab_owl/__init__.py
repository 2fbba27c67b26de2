"""Vocab Owl: a vocabulary trainer for Chinese-speaking IELTS learners."""
