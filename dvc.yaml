# Each stage is tasks/NAME.py. It depends on the library packages that it imports.
#
# DVC deletes a stage's outputs before it runs, unless they persist. Real episodes can't be made
# again, so their stores persist and only grow. Checkpoints, results and reports are replaced when
# their stage succeeds, so that a refused parameter costs nothing.
stages:
  collect:
    cmd: exec sh tasks/run.sh collect
    params: [real, bench.apps, android.tasks, android.apps, collect, judge]
    deps:
      - tasks/collect.py
      - appium
      - data/suites
      - src/phonebuddy/core
      - src/phonebuddy/system
      - src/phonebuddy/pipeline
      - src/phonebuddy/screens
      - src/phonebuddy/verify
      - src/phonebuddy/policies
      - src/phonebuddy/episodes
      - src/phonebuddy/rollout
      - src/phonebuddy/devices
      - src/phonebuddy/lab
      - src/phonebuddy/judge
      - src/phonebuddy/models
    outs:
      - data/episodes/collect: {persist: true}

  reconstruct:
    cmd: exec sh tasks/run.sh reconstruct
    params: [real, bench.apps, android.tasks, android.apps, pool.reconstructed_share, reconstruct]
    deps:
      - tasks/reconstruct.py
      - data/corrections.yaml
      - data/excluded.csv
      - data/episodes/collect
      - appium
      - data/suites
      - src/phonebuddy/core
      - src/phonebuddy/system
      - src/phonebuddy/pipeline
      - src/phonebuddy/screens
      - src/phonebuddy/verify
      - src/phonebuddy/policies
      - src/phonebuddy/episodes
      - src/phonebuddy/rollout
      - src/phonebuddy/devices
      - src/phonebuddy/lab
      - src/phonebuddy/models
      - src/phonebuddy/judge
      - src/phonebuddy/world
      - src/phonebuddy/reconstruct
      - src/phonebuddy/evaluation/soundness.py
      - src/phonebuddy/evaluation/spoiling.py
    outs: [data/reconstructed]

  rollouts:
    cmd: exec sh tasks/run.sh rollouts
    params: [pool, rollouts]
    deps:
      - tasks/rollouts.py
      - data/excluded.csv
      - data/reconstructed
      - data/apps
      - src/phonebuddy/core
      - src/phonebuddy/system
      - src/phonebuddy/pipeline
      - src/phonebuddy/screens
      - src/phonebuddy/verify
      - src/phonebuddy/policies
      - src/phonebuddy/episodes
      - src/phonebuddy/rollout
      - src/phonebuddy/models/chat.py
      - src/phonebuddy/models/formats.py
      - src/phonebuddy/world
      - src/phonebuddy/harness
      - src/phonebuddy/privacy
      - src/phonebuddy/safety
      - src/phonebuddy/evaluation/extra_suites.py
      - src/phonebuddy/evaluation/soundness.py
      - src/phonebuddy/evaluation/spoiling.py
    outs: [data/episodes/rollouts]

  dataset:
    cmd: exec sh tasks/run.sh dataset
    params: [real, bench.apps, android.tasks, android.apps, pool.apps, pool.tasks, pool.suites, model.name, model.prompt, sft.checkpoint, dataset]
    deps:
      - tasks/dataset.py
      - data/excluded.csv
      - data/episodes/collect
      - data/episodes/rollouts
      - data/imported
      - data/apps
      - appium
      - data/suites
      - src/phonebuddy/core
      - src/phonebuddy/system
      - src/phonebuddy/pipeline
      - src/phonebuddy/screens
      - src/phonebuddy/verify
      - src/phonebuddy/policies
      - src/phonebuddy/episodes
      - src/phonebuddy/rollout
      - src/phonebuddy/devices
      - src/phonebuddy/lab
      - src/phonebuddy/models
      - src/phonebuddy/judge
      - src/phonebuddy/world
      - src/phonebuddy/harness
      - src/phonebuddy/privacy
      - src/phonebuddy/safety
      - src/phonebuddy/evaluation/extra_suites.py
      - src/phonebuddy/evaluation/soundness.py
      - src/phonebuddy/evaluation/spoiling.py
    outs: [data/dataset]

  sft:
    cmd: exec sh tasks/run.sh sft
    params: [seed, model, sft]
    deps:
      - tasks/sft.py
      - data/dataset
      - src/phonebuddy/core
      - src/phonebuddy/system
      - src/phonebuddy/pipeline
      - src/phonebuddy/screens
      - src/phonebuddy/verify
      - src/phonebuddy/policies
      - src/phonebuddy/episodes
      - src/phonebuddy/rollout
      - src/phonebuddy/models
      - src/phonebuddy/training
    outs:
      - checkpoints/sft: {persist: true}

  rl:
    foreach: ${branches}
    do:
      cmd: exec sh tasks/run.sh rl ${key}
      params: [seed, model, real, bench.apps, android.tasks, android.apps, pool, rl, judge, "branches.${key}"]
      deps:
        - tasks/rl.py
        - checkpoints/sft
        - data/dataset
        - data/reconstructed
        - data/apps
        - appium
        - data/suites
        - src/phonebuddy/core
        - src/phonebuddy/system
        - src/phonebuddy/pipeline
        - src/phonebuddy/screens
        - src/phonebuddy/verify
        - src/phonebuddy/policies
        - src/phonebuddy/episodes
        - src/phonebuddy/rollout
        - src/phonebuddy/devices
        - src/phonebuddy/lab
        - src/phonebuddy/judge
        - src/phonebuddy/world
        - src/phonebuddy/models
        - src/phonebuddy/training
        - src/phonebuddy/harness
        - src/phonebuddy/privacy
        - src/phonebuddy/safety
        - src/phonebuddy/evaluation/extra_suites.py
        - src/phonebuddy/evaluation/soundness.py
        - src/phonebuddy/evaluation/spoiling.py
      outs:
        - checkpoints/${key}: {persist: true}
        - data/episodes/rl/${key}: {persist: true}

  evaluate:
    foreach: ${checkpoints}
    do:
      cmd: exec sh tasks/run.sh evaluate ${item}
      params: [model.reply_tokens, real, bench.apps, android.tasks, android.apps, pool.apps, pool.tasks, judge, evaluate]
      deps:
        - tasks/evaluate.py
        - checkpoints/${item}
        - data/apps
        - appium
        - data/suites
        - src/phonebuddy/core
        - src/phonebuddy/system
        - src/phonebuddy/pipeline
        - src/phonebuddy/screens
        - src/phonebuddy/verify
        - src/phonebuddy/policies
        - src/phonebuddy/episodes
        - src/phonebuddy/rollout
        - src/phonebuddy/devices
        - src/phonebuddy/lab
        - src/phonebuddy/judge
        - src/phonebuddy/world
        - src/phonebuddy/models
        - src/phonebuddy/evaluation/results.py
        - src/phonebuddy/evaluation/protocol.py
        - data/protocols
      outs:
        - data/results/${item}.csv: {persist: true}
        - data/episodes/evaluate/${item}: {persist: true}

  suite:
    matrix:  # no stage at all while `suites` is empty
      checkpoint: ${checkpoints}
      suite: ${suites}
    cmd: exec sh tasks/run.sh suite ${item.checkpoint} ${item.suite}
    params: [model.reply_tokens, evaluate.split, "suites.${item.suite}"]
    deps:
      - tasks/suite.py
      - checkpoints/${item.checkpoint}
      - src/phonebuddy/core
      - src/phonebuddy/system
      - src/phonebuddy/pipeline
      - src/phonebuddy/screens
      - src/phonebuddy/verify
      - src/phonebuddy/policies
      - src/phonebuddy/episodes
      - src/phonebuddy/rollout
      - src/phonebuddy/devices
      - src/phonebuddy/lab
      - src/phonebuddy/judge
      - src/phonebuddy/world
      - src/phonebuddy/models
      - src/phonebuddy/harness
      - src/phonebuddy/privacy
      - src/phonebuddy/safety
      - src/phonebuddy/evaluation/extra_suites.py
      - src/phonebuddy/evaluation/soundness.py
      - src/phonebuddy/evaluation/spoiling.py
      - src/phonebuddy/evaluation/marks.py
      - src/phonebuddy/evaluation/statistics.py
      - src/phonebuddy/evaluation/results.py
      - src/phonebuddy/evaluation/protocol.py
    outs:
      - data/results/suites/${item.suite}/${item.checkpoint}.json: {persist: true}
      - data/episodes/suites/${item.suite}/${item.checkpoint}: {persist: true}

  endpoint:
    foreach: ${endpoints}
    do:
      cmd: exec sh tasks/run.sh endpoint ${key}
      params: [real, bench.apps, android.tasks, android.apps, pool.apps, pool.tasks, judge, evaluate, "endpoints.${key}"]
      deps:
        - tasks/endpoint.py
        - data/apps
        - appium
        - data/suites
        - src/phonebuddy/core
        - src/phonebuddy/system
        - src/phonebuddy/pipeline
        - src/phonebuddy/screens
        - src/phonebuddy/verify
        - src/phonebuddy/policies
        - src/phonebuddy/episodes
        - src/phonebuddy/rollout
        - src/phonebuddy/devices
        - src/phonebuddy/lab
        - src/phonebuddy/judge
        - src/phonebuddy/world
        - src/phonebuddy/models
        - src/phonebuddy/evaluation/results.py
        - src/phonebuddy/evaluation/protocol.py
        - data/protocols
      outs:
        - data/results/${key}.csv: {persist: true}
        - data/episodes/evaluate/${key}: {persist: true}

  baselines:
    cmd: exec sh tasks/run.sh baselines
    params: [model.name, model.prompt, model.reply_tokens, real, bench.apps, android.tasks, android.apps, pool.apps, pool.tasks, judge, evaluate]
    deps:
      - tasks/baselines.py
      - data/apps
      - appium
      - data/suites
      - src/phonebuddy/core
      - src/phonebuddy/system
      - src/phonebuddy/pipeline
      - src/phonebuddy/screens
      - src/phonebuddy/verify
      - src/phonebuddy/policies
      - src/phonebuddy/episodes
      - src/phonebuddy/rollout
      - src/phonebuddy/devices
      - src/phonebuddy/lab
      - src/phonebuddy/judge
      - src/phonebuddy/world
      - src/phonebuddy/models
      - src/phonebuddy/evaluation/results.py
      - src/phonebuddy/evaluation/protocol.py
      - data/protocols
    outs:
      - data/results/baselines.csv: {persist: true}
      - data/episodes/evaluate/baselines: {persist: true}

  compare:
    cmd: exec sh tasks/run.sh compare
    params:
      - params.yaml:  # all of it, so that a key which no other stage reads is still checked
    deps:
      - tasks/compare.py
      - data/results
      - data/episodes/evaluate
      - data/verdicts
      - checkpoints
      - src/phonebuddy/core
      - src/phonebuddy/pipeline
      - src/phonebuddy/system
      - src/phonebuddy/screens
      - src/phonebuddy/episodes
      - src/phonebuddy/models/formats.py
      - src/phonebuddy/evaluation
    outs:
      - reports/index.html: {persist: true}
      - reports/results.csv: {persist: true}
      - reports/curves.csv: {persist: true}
      - reports/curves.svg: {persist: true}
      - reports/rl: {persist: true}
    metrics:
      - reports/metrics.json: {persist: true}

plots:
  - checkpoints/sft/curve.csv: {x: update, y: loss, title: SFT loss}
  - reports/rl: {x: update, y: reward}
