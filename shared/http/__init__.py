"""What every HTTP function is built from."""
