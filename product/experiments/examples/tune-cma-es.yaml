# CMA-ES on recurrent networks, on other seeds and mazes than the thesis's experiments use.
name: examples/tune-cma-es
seed: 1005
repetitions: 8
budget: {simulations: 150000}

training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
architecture: {type: recurrent, hidden: [4]}
algorithm:
  type: cma-es
  warm-start: {samples: 5000}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 300}
  kruskal-20: {generator: kruskal, size: 20x20, count: 300, max-steps: 800}

sweep:
  architecture.activation: [relu, tanh]
  algorithm.initialization: [random, normal]
