# PhoneWorld alone: no Appium, Node or browser. Set sft.checkpoint to start from your own model.
pool:
  apps: [contacts, notes, shop, settings, chat, cafe, parking, calendar, library]
  reconstructed_share: 0
collect: {episodes: 0}
rollouts: {episodes: 400}
dataset: {sources: [mock]}
rl: {updates: 20, groups: 8, group_size: 8, probe: 32}
branches:
  mock: {mock_share: 1}
checkpoints: [sft, mock]
evaluate: {real_tasks: 0, mock_tasks: 300}
