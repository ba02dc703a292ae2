"""Colours, sizes and the typeface."""
