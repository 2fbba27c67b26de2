"""Word lists that ship inside other packages."""

from importlib.metadata import distribution
from pathlib import Path


def package_file(package: str, name: str) -> Path:
    """Finds the file without importing the package, whose code we do not need."""
    return Path(str(distribution(package).locate_file(f"{package}/{name}")))
