"""One module for each thing that the command line can do."""


class UsageError(Exception):
    """A wrong option or an unusable list. The message is one sentence for standard error."""
