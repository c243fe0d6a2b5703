# A sweep of the decision trees' depth and population, on other seeds and mazes than the thesis's experiments use.
name: examples/tune-trees
seed: 1004
repetitions: 8
budget: {simulations: 300000}

training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
architecture: decision-tree
algorithm:
  type: genetic
  crossover: {type: subtree, probability: 0.5}
  mutation: {type: tree, probability: 1}
  replacement: best-of-all
selection: {generator: kruskal, size: 10x10, count: 100}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 300}
  kruskal-20: {generator: kruskal, size: 20x20, count: 300, max-steps: 800}

sweep:
  architecture.max-depth: [5, 8]
  algorithm.population: [30, 100]
