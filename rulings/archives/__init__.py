"""Copies that leave the site: exports and backups."""
