"""Plays and proves what stands behind the page of findings, and writes that page."""
