"""Reading screens: page sources, targets, page types, risks, and a screen as text."""
