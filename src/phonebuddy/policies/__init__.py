"""What chooses actions: models with their prompts and dialects, the solver and the explorer."""
