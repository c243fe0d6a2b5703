# Figures 3.15 to 3.17: networks trained by backpropagation, alone and as the start of evolution.
name: thesis/memetic
seed: 1
repetitions: 15
budget: {evaluations: 100000}

world: {type: grid, max-steps: 200}
training: {files: ["clew:thesis/mazes/three-kruskal"]}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  population: 30
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1, sd: 0.2, proportion: 0.6}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000}
  dfs-10: {generator: dfs, size: 10x10, count: 1000}

# The teachers are evolved once for each size of network; 'clew plugins teachers' shows how.
variants:
  small-all-rows: {algorithm: {type: backpropagation, rows: all, epochs: 2}, budget.evaluations: 1}
  small-unique-rows: {algorithm: {type: backpropagation, rows: unique, epochs: 2}, budget.evaluations: 1}
  small-genetic: {}
  small-memetic:
    algorithm.initialization: {type: pretrained, networks: 30, rows: [all, unique], epochs: 2}
  big-all-rows: {architecture.hidden: [5, 4], algorithm: {type: backpropagation, rows: all, epochs: 2}, budget.evaluations: 1}
  big-unique-rows: {architecture.hidden: [5, 4], algorithm: {type: backpropagation, rows: unique, epochs: 2}, budget.evaluations: 1}
  big-genetic: {architecture.hidden: [5, 4]}
  big-memetic:
    architecture.hidden: [5, 4]
    algorithm.initialization: {type: pretrained, networks: 30, rows: [all, unique], epochs: 2}
  # To set beside cma-es-fixed in thesis/cma-es, which has the same training and test mazes.
  small-memetic-cma-es:
    algorithm:
      type: cma-es
      initialization: {type: pretrained, networks: 30, rows: [all, unique], epochs: 2}
      warm-start: {samples: 30}
      restarts: false
  # The thesis's proposal for further work: every child learns a little.
  small-learning:
    algorithm.mutation:
      type: learning
      probability: 1
      examples: 8
      after: {type: multi-neuron, sd: 0.2, proportion: 0.6}
