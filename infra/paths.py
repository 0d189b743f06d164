"""Where the files that are not Python live."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MIGRATIONS = ROOT / "supabase" / "migrations"
WEB = ROOT / "web"
