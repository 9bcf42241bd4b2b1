# The study of docs/study.md: the whole bench and all of PhoneWorld, scored on the two protocols of 150 test tasks.
# Tune on validation first: this profile is for the final figures.
bench:
  apps: [money, admin, todo, forum, chef, trip, hub]
pool:
  apps: [broadsheet, bullpen, cirrus, citypay, controls, daybook, dishdash, doorstep, glimpse, greenbox, hearth, hirely,
    hubbub, huddle, inkwell, keyfob, lingolark, lumen, marquee, mendwell, nestwick, oakbank, pageturn, parcelkin, parkwise,
    pawprint, pedalo, postbird, railhop, reelnook, ringer, rollcall, rolo, simmer, skylark, stowaway, stride, sudsy, swapmeet,
    tablefor, tallyho, teahop, textline, tickoff, tockle, trolleo, tunewell, wayfind, zipcab]
  reconstructed_share: 0.6
collect: {episodes: 216}
rollouts: {episodes: 600}
sft: {packs_per_update: 2}
rl: {updates: 12, groups: 8, group_size: 4, learning_rate: 0.0001, reconstructed_share: 1, probe: 0}
evaluate: {split: test, real_protocol: bench-150-v1, mock_protocol: phoneworld-150-v1}
