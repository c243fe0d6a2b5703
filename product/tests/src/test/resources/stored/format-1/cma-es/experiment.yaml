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
architecture:
  type: feed-forward
  hidden: [1]
  activation: relu
  distance: layer-sum
objective: {type: closest-approach}
algorithm:
  type: cma-es
  initialization: {type: random}
  sigma: 1.0
  warm-start: {samples: 0, best: 0.1, spread: 0.1}
  restarts: true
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
  cma-es: {}
