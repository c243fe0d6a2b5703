# What each ingredient of best/grid is worth, at the thesis's budget.
name: examples/ablation-grid
seed: 1
repetitions: 10
budget: {simulations: 300000}

world: {type: grid, max-steps: 1600}
training: {generator: kruskal, size: 20x20, count: 4, regenerate: true}
architecture: {type: feed-forward, hidden: [24]}
objective: {type: steps-to-goal, failure: 3}
algorithm: {type: es, symmetric: true}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000, max-steps: 200}
  kruskal-20: {generator: kruskal, size: 20x20, count: 1000, max-steps: 800}
  kruskal-20-long: {generator: kruskal, size: 20x20, count: 1000, max-steps: 2400}

variants:
  whole: {}
  no-symmetry: {algorithm.symmetric: false}
  no-averaging: {algorithm.averaging: 0}
  thesis-algorithm: {algorithm: {type: genetic, population: 50}}
  thesis-objective: {objective: closest-approach}
  thesis-network: {architecture.hidden: [4]}
  thesis-mazes: {training.size: 10x10, world.max-steps: 200}
