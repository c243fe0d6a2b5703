# The recommended recipe for the robot: a race of evolution strategies, on mazes that grow once they are solved.
name: best/robot
seed: 2
repetitions: 20
budget: {simulations: 700000}

world: {type: robot, max-steps: 6000}
training:
  type: curriculum
  pass: 1
  streak: 20
  stages:
    - {generator: prim, size: 6x6, endpoints: diagonal, count: 4, regenerate: true}
    - type: mixture
      sources: [{generator: prim, size: 9x9, endpoints: diagonal}]
      count: 8
      keep-failed: 4
architecture: {type: feed-forward, hidden: [8]}
objective: {type: steps-to-goal, failure: 2, distance: 0.1}
algorithm:
  type: es
  pairs: 12
  initialization: {type: normal, sd: 0.1}
  sigma: 0.2
  rate: 0.35
  # Near walls read about 0.1, while a radar reads 1.
  input-gains: [10, 10, 10, 10, 10, 10, 0.5, 0.5, 0.5, 0.5]
  race: {starts: 16, round: 100}

# The limits of robot/incentives.
tests:
  larger-8000: {generator: prim, size: 10x10, count: 10000, endpoints: diagonal, max-steps: 8000}
  larger-24000: {generator: prim, size: 10x10, count: 10000, endpoints: diagonal, max-steps: 24000}
