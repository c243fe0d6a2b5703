repetitions: 8
budget: {simulations: 60000}

training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
world: {type: grid, max-steps: 200}
architecture: {type: feed-forward, hidden: [4]}
objective: closest-approach
algorithm:
  type: genetic
  population: 50

tests:
  unseen: {generator: kruskal, size: 10x10, count: 200}
