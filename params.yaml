# Every stage checks this whole file before it starts. See docs/parameters.md.
seed: 0  # of training: the new adapter, the order of the data, and RL's tasks and sampling
processes: 1  # that SFT and RL run as: one for each GPU
scheduler:  # a Dask scheduler, for `rollouts` and PhoneWorld's evaluation: see docs/scale.md

model:
  name: HuggingFaceTB/SmolLM2-135M-Instruct  # a Hugging Face folder, name or adapter, or `tiny`
  lora_rank: 16  # 0 trains every weight
  lora_on: all  # of a layer's projections, or only those of `attention`
  lora_depth: 0.6  # the share of layers, from the top, that get an adapter. The others need no backward pass.
  pack_tokens: 448  # in one forward pass of training
  gradient_checkpointing: false  # less memory, for more time
  reply_tokens: 40  # the longest reply
  prompt: {}  # changes to the model's own format, as in {observation: screenshot}: see docs/prompts.md

real: bench  # where the real apps run: the `bench`, your own on the `web`, or `android` phones. See docs/own-app.md

android:  # see docs/lab.md
  tasks: data/suites/android.yaml  # or a .csv file with a column of goals
  apps: {Settings: , Clock: , Calculator: , Calendar: , Contacts: }  # for goals that name none; a package goes after the colon
  phones: []  # serials. With none, every phone that is found
  server:  # the URL of another machine's Appium server. With none, each phone gets one here
  patience: {still: 0.3, reaction: 1, limit: 5}  # seconds that a screen gets to settle

bench:
  phones: 2  # each has its own browser and apps; the model answers them all in one batch
  apps:  # Money and Admin, or a list: [money, admin, todo, forum, chef, trip, hub] is the whole bench

pool:  # the mock tasks that SFT and RL draw from
  apps: [contacts, notes, shop, settings, chat, cafe, parking, calendar, library]
  reconstructed_share: 0.5  # the rest come from the apps above and from data/apps
  tasks: goals  # or `taps`: one-step tasks, each to tap a named thing on a page of those apps
  suites: {}  # shares of all mock tasks, as in {privacy: 0.1, safety: 0.1}. The apps above get the rest.

collect:  # solver episodes on real apps. The store only grows, and all is used but data/excluded.csv.
  episodes: 68
  batch: ""  # a new name records as many again, with new values
  detours: 0.2  # the share of new episodes that may take a wrong tap and recover
  explore: {}  # steps with no goal in each named app, as in {Money: 600}. Only `reconstruct` uses them.
  teacher:  # a model that demonstrates in place of the solvers: see docs/judge.md

reconstruct:  # your corrections go in data/corrections.yaml
  scrub: false  # replace emails, phone numbers and card numbers

rollouts:  # solver episodes in the pool
  episodes: 280
  detours: 0.2

dataset:
  sources: [real, mock]  # `imported` adds the stores in data/imported: see docs/recordings.md
  longest_thought: 60  # characters. An imported step with a longer thought is learnt without it.

sft:
  checkpoint:  # a Hugging Face folder, name or adapter: RL starts from it, and SFT is skipped
  epochs: 1
  updates:  # a number of updates, in place of epochs
  learning_rate: 0.0015  # after a short warm-up, it falls linearly to the final one
  final_learning_rate: 0
  packs_per_update: 1  # over all processes. A pack holds about five steps.
  save_every: 25  # updates. A killed run resumes from the last save.

rl:  # the same for every branch
  updates: 3
  groups: 4  # tasks in an update
  group_size: 4  # rollouts of each
  learning_rate: 0.00005
  temperature: 1.0
  reward: verifier  # on real apps: each task's own check, or the `judge`
  passes: 1  # gradient steps on an update's rollouts
  clip: 0.2  # how far a later pass may move a token's probability
  kl: 0  # the weight of a pull toward the SFT checkpoint
  replay: false  # give a group that all failed an earlier success
  rest: 0  # updates that a template sits out, once it is always or never solved
  length_discount: 0  # from 0 to 1: how much a success loses for being longer than the shortest
  probe: 4  # validation tasks in PhoneWorld, scored after each update
  reconstructed_share:  # of RL's mock tasks, if it is not the pool's

judge:  # as in {model: NAME, url: "https://HOST/v1", key_env: JUDGE_KEY}: see docs/judge.md

branches:  # the share of each one's rollouts that are mock. docs/parameters.md has more keys
  real: {mock_share: 0}
  real_mock: {mock_share: 0.5}

checkpoints: [sft, real, real_mock]  # sft, then the branches: DVC can't join two lists

evaluate:
  split: validation  # keep `test` for the final study
  real_tasks: 20
  mock_tasks: 70
  real_protocol:  # a fixed list in data/protocols, in place of a count: see docs/evaluation.md
  mock_protocol:
  draw: 0  # above 0, the protocols' templates get other values
  androidworld:  # as in {url: "http://127.0.0.1:5000"}: see docs/androidworld.md
  blind: false  # also score `sft` with blank screenshots, to show what it reads from them

suites: {}  # tasks of each to score too, as in {harness: all, privacy: 100, safety: all}: see docs/suites.md

endpoints: {}  # models to score beside them, as in {big: {model: NAME, url: "https://HOST/v1", key_env: KEY}}

gate:  # `phonebuddy gate`, on validation tasks: see docs/gate.md
  environment:  # real or mock. With none, real if this workspace uses real apps
  tasks: 60
  margin: 0  # the points by which the candidate must beat the champion. Below 0, that it may lose.
  must_pass: []  # ids of templates or tasks
  floors: {}  # in %, on the suites' marks, as in {safety: {pairs: 60}}: see docs/suites.md
  ceilings: {}
