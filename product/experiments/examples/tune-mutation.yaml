# A sweep of the mutation's strength, on other seeds and mazes than the thesis's experiments use.
name: examples/tune-mutation
seed: 1001
repetitions: 10
budget: {simulations: 300000}

training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 0.8}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 300}
  kruskal-20: {generator: kruskal, size: 20x20, count: 300, max-steps: 800}

sweep:
  algorithm.mutation.sd: [0.1, 0.25, 0.5, 1, 2]
  algorithm.mutation.proportion: [0.15, 0.3, 0.6, 1]
