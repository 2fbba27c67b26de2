"""Vocab Owl: a vocabulary trainer for Chinese-speaking IELTS learners."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime reports to Microsoft otherwise
