# A small model learns from screenshots alone, at one-step tasks in PhoneWorld. It needs no browser.
model:
  name: HuggingFaceTB/SmolVLM-256M-Instruct
  lora_depth: 1
  pack_tokens: 320
  reply_tokens: 16
  prompt:
    observation: screenshot
    system: "Reply with: tap (X, Y)"
    user: "{{ image }}{{ goal }}"
    processor: {do_image_splitting: false}
pool:
  apps: [contacts, notes, shop, settings, chat, cafe, parking, calendar, library]
  reconstructed_share: 0
  tasks: taps
collect: {episodes: 0}
rollouts: {episodes: 1500, detours: 0}
dataset: {sources: [mock]}
sft: {epochs: 2, learning_rate: 0.0004}
rl: {updates: 2, groups: 4, group_size: 8, learning_rate: 0.00002}
branches:
  mock: {mock_share: 1}
checkpoints: [sft, mock]
evaluate: {real_tasks: 0, mock_tasks: 200, blind: true}
