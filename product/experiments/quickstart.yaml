# Do solvers generalise better if their three training mazes change in every generation?
name: quickstart
seed: 1
repetitions: 8
budget: {simulations: 90000}

world: {type: grid, max-steps: 200}
training: {generator: kruskal, size: 10x10, count: 3}
architecture: {type: feed-forward, hidden: [4]}
objective: closest-approach
algorithm:
  type: genetic
  population: 50
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 0.8, sd: 0.5, proportion: 0.3}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

# Each champion meets these mazes, which play no part in its training.
tests:
  unseen: {generator: kruskal, size: 10x10, count: 200}

# Each variant is a configuration: the settings above, with its changes.
variants:
  fixed: {}
  regenerated: {training.regenerate: true}
