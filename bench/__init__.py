"""Benchmarks, run in Chromium against the built site."""
