# Better teachers and larger pupils for backpropagation, on other seeds and mazes than the thesis's experiments use.
name: examples/tune-teachers
seed: 1007
repetitions: 3
budget: {evaluations: 1}

architecture: feed-forward
algorithm:
  type: backpropagation
  epochs: 3
  lessons: {simulations: 300000, algorithm: {population: 50}}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 300}

variants:
  small: {architecture.hidden: [4]}
  wide: {architecture.hidden: [16]}
sweep:
  algorithm.rows: [all, unique]
