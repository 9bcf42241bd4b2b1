"""Critical moments, and what an agent's next action does at each."""
