# The recommended recipe for the grid: an evolution strategy among networks that treat left and right alike.
name: best/grid
seed: 1
repetitions: 15
budget: {simulations: 1000000}

world: {type: grid, max-steps: 1600}
training: {generator: kruskal, size: 20x20, count: 4, regenerate: true}
architecture: {type: feed-forward, hidden: [24]}
objective: {type: steps-to-goal, failure: 3}
algorithm: {type: es, symmetric: true}

# The first two are the very mazes and limits of thesis/final.
tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000, max-steps: 200, baselines: [least-visited]}
  kruskal-20: {generator: kruskal, size: 20x20, count: 1000, max-steps: 800, along-the-way: true, baselines: [least-visited]}
  kruskal-20-long: {generator: kruskal, size: 20x20, count: 1000, max-steps: 2400, baselines: [least-visited]}
