format: 1
name: stored
seed: 1
repetitions: 1
budget: {evaluations: 120, stop-when-solved: false}
world: {type: grid, max-steps: 60, normalize: true}
training:
  type: maze-set
  generator: {type: kruskal}
  size: 5x5
  endpoints: corners
  braid: 0.0
  files: &id001 []
  count: 3
  regenerate: false
  redraw: false
architecture: {type: neat, start: auto}
objective: {type: closest-approach}
algorithm:
  type: neat
  population: 10
  stagnation: 15
  species: {threshold: 4.0, target: 16, step: 0.1, disjoint: 1.0, excess: 1.0, weight: 3.0}
  mating: {parents: 0.4, mutate-only: 0.3, other-species: 0.001, average: 0.4, mate-only: 0.2}
  mutation: {add-node: 0.005, add-link: 0.1, recurrent: 0.2, weights: 0.6, toggle: 0.1, reenable: 0.05, noise: 0.8,
    replace: 0.0, limit: 3.0}
tests:
  unseen:
    generator: {type: kruskal}
    size: 6x6
    endpoints: corners
    braid: 0.0
    files: *id001
    count: 5
    along-the-way: false
    baselines:
    - {type: random-walk}
variants:
  neat: {}
