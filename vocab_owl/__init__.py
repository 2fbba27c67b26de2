"""Vocab Owl: a vocabulary trainer for Chinese-speaking IELTS learners."""

import os
import sys

from vocab_owl.moves import MovedModules

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime reports to Microsoft otherwise
sys.meta_path.append(MovedModules())
