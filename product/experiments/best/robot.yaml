# The recommended recipe for the robot: a race of evolution strategies, whose finalists meet on a selection set.
name: best/robot
seed: 6
repetitions: 20
budget: {simulations: 1800000}

world: {type: robot, max-steps: 6000}
# Small mazes for the race's first two rounds, and then larger ones.
training:
  type: curriculum
  generations: 200
  stages:
    - {generator: prim, size: 6x6, endpoints: diagonal, count: 4, regenerate: true}
    - {generator: prim, size: 9x9, endpoints: diagonal, count: 6, regenerate: true}
# A robot that wedges itself against a wall once in many thousands of mazes looks flawless in training.
selection: {generator: prim, size: 9x9, endpoints: diagonal, count: 100000}
architecture: {type: feed-forward, hidden: [8]}
# No gain in speed makes up for one failure in the selection set.
objective: {type: steps-to-goal, failure: 10000, distance: 0.1}
algorithm:
  type: es
  pairs: 12
  initialization: {type: normal, sd: 0.1}
  sigma: 0.2
  rate: 0.35
  # Near walls read about 0.1, while a radar reads 1.
  input-gains: [10, 10, 10, 10, 10, 10, 0.5, 0.5, 0.5, 0.5]
  race: {starts: 48, round: 100, finalists: 4}

# The limits of robot/incentives.
tests:
  larger-8000: {generator: prim, size: 10x10, count: 10000, endpoints: diagonal, max-steps: 8000}
  larger-24000: {generator: prim, size: 10x10, count: 10000, endpoints: diagonal, max-steps: 24000}
  # As many mazes as robot/incentives trains on, to see how soon a champion solves them all.
  small: {generator: prim, size: 6x6, count: 100, endpoints: diagonal, max-steps: 8000, along-the-way: true}
