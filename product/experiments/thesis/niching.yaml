# Figures 3.8 and 3.9: replacement with and without niching, on three fixed mazes.
name: thesis/niching
seed: 1
repetitions: 15
budget: {evaluations: 100000}

world: {type: grid, max-steps: 200}
training: {files: ["clew:thesis/mazes/three-kruskal"]}
architecture: {type: feed-forward, hidden: [4]}
# Niching acts on copies and near copies. The other experiments mutate every child, and too much to leave any.
algorithm:
  type: genetic
  population: 100
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 0.8, sd: 0.5, proportion: 0.3}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000}
  dfs-10: {generator: dfs, size: 10x10, count: 1000}

variants:
  small-niching: {}
  small-plain: {algorithm.replacement: best-of-all}
  big-niching: {architecture.hidden: [5, 4]}
  big-plain: {architecture.hidden: [5, 4], algorithm.replacement: best-of-all}
