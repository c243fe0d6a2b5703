# robot/incentives with the paper's grid sizes read as cells, 13x13 and 21x21 (takes a day or more)
name: examples/robot-literal
seed: 1
repetitions: 20
budget: {evaluations: 50000, stop-when-solved: true}

# 8,000 steps are too few to follow the walls of such mazes. The limits here are 8,000 for every 36 cells.
world: {type: robot, max-steps: 37600}
training: {generator: prim, size: 13x13, count: 100, endpoints: diagonal}
architecture: neat
algorithm: rt-neat

tests:
  larger-37600: {generator: prim, size: 21x21, count: 10000, endpoints: diagonal, max-steps: 37600}
  larger-98000: {generator: prim, size: 21x21, count: 10000, endpoints: diagonal, max-steps: 98000}

variants:
  hybrid: {objective: hybrid}
  novelty: {objective: novelty}
  fitness: {objective: mazes-solved}
