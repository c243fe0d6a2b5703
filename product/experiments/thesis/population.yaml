# Figures 3.10 and 3.11: populations of 20, 50 and 100, on three fixed mazes.
name: thesis/population
seed: 1
repetitions: 15
budget: {evaluations: 100000}

world: {type: grid, max-steps: 200}
training: {files: ["clew:thesis/mazes/three-kruskal"]}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1, sd: 0.5, proportion: 0.6}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000}
  dfs-10: {generator: dfs, size: 10x10, count: 1000}

variants:
  small: {}
  big: {architecture.hidden: [5, 4]}
sweep:
  algorithm.population: [20, 50, 100]
