# Does keeping the best of every kind of walker find better solvers than the genetic algorithm does?
name: examples/map-elites
seed: 1
repetitions: 8
budget: {simulations: 300000}

world: {type: grid, max-steps: 200}
training: {generator: kruskal, size: 10x10, count: 20}
architecture: {type: feed-forward, hidden: [4]}

tests:
  unseen: {generator: kruskal, size: 10x10, count: 1000}

# For the maps and their growth: clew report results/examples/map-elites --out maps.html --curve coverage --curve qd-score
variants:
  map-elites:
    algorithm:
      type: map-elites
      across: {descriptor: travelled, max: 150}
      up: {descriptor: pace, max: 1}
  genetic:
    algorithm: genetic
