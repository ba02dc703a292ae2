"""Whether a recognised utterance is accepted, confirmed or ignored."""
