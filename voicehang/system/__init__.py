"""What several parts need: child processes, downloads, bundled files and limits on the log.

Text decoding and pitch estimation are here too, because parts that share them may not import one
another.
"""
