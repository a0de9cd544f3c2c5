"""Turns results into sentences, pages and sheets."""
