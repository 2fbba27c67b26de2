"""The English that was last sent, kept for its buttons. A new field needs a default."""

from dataclasses import dataclass


@dataclass(slots=True)
class Essay:
    serial: int
    text: str
    faults_added: bool = False
