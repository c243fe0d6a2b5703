# One change at a time to the genetic algorithm, on other seeds and mazes than the thesis's experiments use.
name: examples/tune-design
seed: 1002
repetitions: 10
budget: {simulations: 300000}

training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  population: 100
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 0.8, sd: 1, proportion: 1}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 300}
  kruskal-20: {generator: kruskal, size: 20x20, count: 300, max-steps: 800}

variants:
  base: {}
  population-30: {algorithm.population: 30}
  population-300: {algorithm.population: 300}
  always-cross: {algorithm.crossover.probability: 1}
  never-cross: {algorithm.crossover.probability: 0}
  seldom-mutate: {algorithm.mutation.probability: 0.3}
  tournament: {algorithm.selection: tournament}
  elitist: {algorithm.selection: tournament, algorithm.replacement: elitist, algorithm.mutation.sd: 0.3}
  centred-start: {algorithm.initialization: {type: normal, mean: 0, sd: 1}}
  tanh: {architecture.activation: tanh}
  ten-mazes: {training.count: 10}
  selection-set: {selection: {generator: kruskal, size: 10x10, count: 100}}
