# Short runs to report on: 100 generations each, in ten configurations.
name: many
budget: {evaluations: 1000}
training: {count: 2}
algorithm: {type: genetic, population: 10}
tests:
  unseen: {count: 100}
sweep:
  algorithm.mutation.sd: [0.1, 0.2, 0.4, 0.8, 1.6]
  algorithm.crossover.probability: [0, 0.5]
