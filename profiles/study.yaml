# The default, longer, and scored on enough test tasks for its intervals to mean something.
# Tune on validation first: this profile is for the final figures.
pool:
  apps: [contacts, notes, shop, settings, chat, cafe, parking, calendar, library]
  reconstructed_share: 0.5
collect: {episodes: 340}
rollouts: {episodes: 600}
rl: {updates: 25, groups: 4, group_size: 8, probe: 32}
evaluate: {split: test, real_tasks: 200, mock_tasks: 600}
