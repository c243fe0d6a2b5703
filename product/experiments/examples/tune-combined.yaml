# The changes that helped in tune-design, combined, on other seeds and mazes than the thesis's experiments use.
name: examples/tune-combined
seed: 1003
repetitions: 10
budget: {simulations: 300000}

training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1}
selection: {generator: kruskal, size: 10x10, count: 100}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 300}
  kruskal-20: {generator: kruskal, size: 20x20, count: 300, max-steps: 800}

variants:
  gentle: {algorithm.mutation: {sd: 0.5, proportion: 0.6}}
  strong: {algorithm.mutation: {sd: 1, proportion: 1}}
  gentle-centred: {algorithm.mutation: {sd: 0.5, proportion: 0.6}, algorithm.initialization: {type: normal, mean: 0, sd: 1}}
  strong-centred: {algorithm.mutation: {sd: 1, proportion: 1}, algorithm.initialization: {type: normal, mean: 0, sd: 1}}
sweep:
  algorithm.population: [20, 50, 100]
