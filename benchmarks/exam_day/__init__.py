"""The review plan, played against simulated learners."""
