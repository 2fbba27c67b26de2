"""Vocab Owl: a vocabulary trainer for Chinese-speaking IELTS learners."""

import sys

from vocab_owl.moves import MovedModules

sys.meta_path.append(MovedModules())
