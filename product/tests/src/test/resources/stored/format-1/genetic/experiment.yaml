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
  files: [../_inputs/af91b8fcf486a03cbdf951c3]
  count: 3
  regenerate: false
  redraw: false
architecture:
  type: feed-forward
  hidden: [4]
  activation: relu
  distance: layer-sum
objective: {type: closest-approach}
algorithm:
  type: genetic
  population: 10
  initialization: {type: random}
  selection: {type: sus}
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1.0, sd: 0.5, proportion: 0.6}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}
tests:
  unseen:
    generator: {type: kruskal}
    size: 6x6
    endpoints: corners
    braid: 0.0
    files: []
    count: 5
    along-the-way: false
    baselines:
    - {type: random-walk}
variants:
  genetic: {}
