# Every stage in a few minutes. The model is far too small to learn the tasks.
model: {name: tiny, lora_rank: 0, reply_tokens: 24}
bench: {phones: 1}
pool: {apps: [contacts, notes, chat, cafe], reconstructed_share: 0.5}
collect: {episodes: 17}
rollouts: {episodes: 24}
sft: {learning_rate: 0.003}
rl: {updates: 2, groups: 2, group_size: 2, probe: 2}
evaluate: {real_tasks: 4, mock_tasks: 12}
