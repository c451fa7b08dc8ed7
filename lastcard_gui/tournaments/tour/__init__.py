"""The tour: its stops and tables, the feats that earn stars, and what stars open."""
