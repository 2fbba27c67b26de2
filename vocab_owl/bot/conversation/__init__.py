"""The state machine: an event and a state give replies and the next state."""
