"""Supabase and AWS on one machine, without Docker. Nothing here is deployed."""
