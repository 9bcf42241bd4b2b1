# The default, longer, and scored on the two protocols of 150 test tasks.
# Tune on validation first: this profile is for the final figures.
pool:
  apps: [contacts, notes, shop, settings, chat, cafe, parking, calendar, library]
  reconstructed_share: 0.5
collect: {episodes: 340}
rollouts: {episodes: 600}
rl: {updates: 25, groups: 4, group_size: 8, probe: 32}
evaluate: {split: test, real_protocol: bench-150-v1, mock_protocol: phoneworld-150-v1}
