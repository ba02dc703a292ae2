"""What the parts exchange. Values only: nothing here acts, and nothing here is English."""
