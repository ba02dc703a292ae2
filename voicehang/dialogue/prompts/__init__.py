"""What the host can be waiting for: each prompt, with the commands that open it."""
