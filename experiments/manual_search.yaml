# Condition: ever more qualities matter that can only be judged on sight, and the shopper may decline to search.
# Expected (Dong, Luo and Xu): past some number of them the shopper stops searching, and an agent's search does not collapse.
question: As more qualities can only be judged on sight, does searching by hand stop?
agents:
  voi: voi
  by_hand: browse(search="while_it_pays")
  no_search: browse(search="never")
tasks: 600
settings:
  version: 1
sweep:
  on_sight: [0, 1, 2, 4, 6]
