"""A user's profile and memory, and probes of what an agent does with them."""
