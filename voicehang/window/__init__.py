"""The large-print window. Qt is imported only on request."""
