# A sweep of backpropagation's settings, on other seeds and mazes than the thesis's experiments use.
name: examples/tune-pretraining
seed: 1006
repetitions: 3
budget: {evaluations: 1}

architecture: {type: feed-forward, hidden: [4]}
algorithm: {type: backpropagation, rows: all}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 300}

sweep:
  algorithm.rate: [0.01, 0.1, 0.5]
  algorithm.epochs: [2, 10]
