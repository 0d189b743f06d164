"""A stand-in for Supabase Realtime's broadcasts."""
