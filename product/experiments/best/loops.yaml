# The recommended recipe for mazes with loops, such as those of micromouse contests. It trains on generated mazes only.
name: best/loops
seed: 1
repetitions: 15
budget: {simulations: 500000}

world: {type: grid, max-steps: 3000}
training:
  type: mixture
  sources:
    - {generator: dfs, size: 16x16, endpoints: micromouse}
    - {generator: dfs, size: 16x16, endpoints: micromouse, braid: 0.2}
    - {generator: dfs, size: 16x16, endpoints: micromouse, braid: 1}
    - {generator: kruskal, size: 16x16, endpoints: micromouse, braid: 0.1}
    - {generator: dfs, size: 20x20, braid: 0.1}
  count: 6
  keep-failed: 2
architecture: {type: feed-forward, hidden: [24]}
objective: {type: steps-to-goal, failure: 3}
algorithm:
  type: es
  pairs: 24
  symmetric: true
  # Often visited cells differ by little in the last four inputs.
  input-gains: [1, 1, 1, 1, 1, 4, 4, 4, 4]
  race: {starts: 2, round: 50}

# For a folder of contest mazes, add --set "tests.contest={files: [FOLDER], max-steps: 6000}".
tests:
  braided: {generator: dfs, size: 16x16, endpoints: micromouse, braid: 0.3, count: 1000, max-steps: 6000}
