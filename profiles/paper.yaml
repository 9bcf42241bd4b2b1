# The paper's model and settings, for a lab with GPUs and Android phones. Bring your own tasks and
# demonstrations, and fill in `judge`. Lines marked "ours" are choices that the paper leaves open.
processes: 8  # ours: one for each GPU
model:
  name: Qwen/Qwen3.5-4B  # or Qwen/Qwen3.5-0.8B
  lora_rank: 0
  pack_tokens: 8192
  gradient_checkpointing: true
  reply_tokens: 512  # ours
  prompt: {observation: screenshot, dialect: json, thinking: true, max_tokens: 7680}
real: android
pool:  # ours
  reconstructed_share: 0.5
  apps: [broadsheet, bullpen, cirrus, citypay, controls, daybook, dishdash, doorstep, glimpse,
    greenbox, hearth, hirely, hubbub, huddle, inkwell, keyfob, lingolark, lumen, marquee, mendwell,
    nestwick, oakbank, pageturn, parcelkin, parkwise, pawprint, pedalo, postbird, railhop, reelnook,
    ringer, rollcall, rolo, simmer, skylark, stowaway, stride, sudsy, swapmeet, tablefor, tallyho,
    teahop, textline, tickoff, tockle, trolleo, tunewell, wayfind, zipcab]
rollouts: {episodes: 3354}
dataset: {longest_thought: 2000}
sft: {updates: 1115, packs_per_update: 512, learning_rate: 0.00001, final_learning_rate: 0.000001}
rl:
  updates: 50
  reward: judge
  groups: 16  # ours, as are the next three
  group_size: 8
  learning_rate: 0.000001
  probe: 64
judge: {model: your-judge, url: "http://127.0.0.1:8000/v1", screenshots: 3}
evaluate: {real_tasks: 150, mock_tasks: 600}
