# The recommended recipe for an agent with a memory and no visit counts.
name: best/memory
seed: 1
repetitions: 15
budget: {simulations: 800000}

world: {type: grid, max-steps: 1000}
# Heading for the goal often works in Kruskal mazes, and is a dead end for the search. In DFS mazes it does not work.
training:
  type: curriculum
  stages:
    - {generator: dfs, size: 12x12, count: 6, regenerate: true}
    - type: mixture
      sources: [{generator: kruskal, size: 16x16}, {generator: dfs, size: 16x16}]
      count: 8
      keep-failed: 4
architecture: {type: recurrent, hidden: [8], activation: tanh}
objective: {type: steps-to-goal, failure: 3}
algorithm:
  type: es
  pairs: 32
  initialization: {type: normal, sd: 0.1}
  sigma: 0.2
  rate: 1
  race: {starts: 4, round: 200}

# The first two are the very mazes and limits of thesis/final.
tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000, max-steps: 200}
  kruskal-20: {generator: kruskal, size: 20x20, count: 1000, max-steps: 800, along-the-way: true}
  kruskal-20-long: {generator: kruskal, size: 20x20, count: 1000, max-steps: 2400}
