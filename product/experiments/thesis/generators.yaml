# Figures 3.4 and 3.5: training on Kruskal or on DFS mazes, and testing on both.
name: thesis/generators
seed: 1
repetitions: 15
budget: {evaluations: 100000}

world: {type: grid, max-steps: 200}
training: {size: 10x10, count: 3, regenerate: true}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  population: 100
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1, sd: 0.5, proportion: 0.6}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

tests:
  kruskal-20: {generator: kruskal, size: 20x20, count: 1000, max-steps: 800}
  dfs-20: {generator: dfs, size: 20x20, count: 1000, max-steps: 800}

variants:
  small: {}
  big: {architecture.hidden: [5, 4], algorithm.crossover: {type: layer, probability: 0.5}}
sweep:
  training.generator: [kruskal, dfs]
