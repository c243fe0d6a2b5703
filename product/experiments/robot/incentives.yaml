# Does novelty evolve more general maze solvers than counting solved mazes does? (Shorten and Nitschke; takes hours)
name: robot/incentives
seed: 1
repetitions: 20
budget: {evaluations: 50000, stop-when-solved: true}

# The paper's 13x13 and 21x21 grids count wall blocks too, so they are read as 6x6 and 10x10 cells.
world: {type: robot, max-steps: 8000}
training: {generator: prim, size: 6x6, count: 100, endpoints: diagonal}
architecture: neat
algorithm: rt-neat

# The same mazes twice: with the paper's step limit, and with one in proportion to their area.
tests:
  larger-8000: {generator: prim, size: 10x10, count: 10000, endpoints: diagonal, max-steps: 8000}
  larger-24000: {generator: prim, size: 10x10, count: 10000, endpoints: diagonal, max-steps: 24000}

variants:
  hybrid: {objective: hybrid}
  novelty: {objective: novelty}
  fitness: {objective: mazes-solved}
