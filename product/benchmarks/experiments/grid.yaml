# The thesis's best set-up.
name: grid
budget: {simulations: 300000}
training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
algorithm: {type: genetic, population: 100, replacement: best-niche}
tests:
  larger: {size: 20x20, count: 1000, max-steps: 800}
