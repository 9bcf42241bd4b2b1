# Prefect's runs in this workspace. See docs/operations.md.
version: 1

# Each starts paused: switch it on in Prefect. After a change here, start `phonebuddy ui` again.
timezone: UTC  # or a name such as Asia/Shanghai
schedules:  # "MINUTE HOUR DAY MONTH WEEKDAY", or nothing
  nightly: "0 1 * * *"  # collect a new batch, retrain, and run the gate
  recipe:  # bring every stage up to date
  evaluation:  # score the last checkpoint

notify:  # a Prefect notification block, as in slack-webhook/team

limits:  # a run that reaches one stops, and the next resumes it. An empty one is no limit.
  free_disk_gb: 1  # on the workspace's disk
  phone_hours:  # that one run's episodes take on real phones or the bench, as in 12.5
  judge_tokens:  # that one run's judge reads and writes, as in 2000000
