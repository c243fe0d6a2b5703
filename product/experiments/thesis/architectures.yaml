# Figures 3.2 and 3.3: feed-forward and recurrent networks, small and big, on six fixed mazes.
name: thesis/architectures
seed: 1
repetitions: 15
budget: {evaluations: 100000}

world: {type: grid, max-steps: 200}
training: {files: ["clew:thesis/mazes/three-dfs", "clew:thesis/mazes/three-kruskal"]}
algorithm:
  type: genetic
  population: 100
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1, sd: 0.5, proportion: 0.6}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000, baselines: [random-walk]}
  dfs-10: {generator: dfs, size: 10x10, count: 1000, baselines: [random-walk]}

# 55, 89, 55 and 91 weights.
variants:
  feed-forward-small: {architecture: {type: feed-forward, hidden: [4]}}
  feed-forward-big: {architecture: {type: feed-forward, hidden: [5, 4]}}
  recurrent-small: {architecture: {type: recurrent, hidden: [4]}}
  recurrent-big: {architecture: {type: recurrent, hidden: [4, 4]}}
