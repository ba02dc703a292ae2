"""What the host waits for, and how a round goes from one prompt to the next."""
