# The beginning of one run of the robot paper's set-up.
name: robot
repetitions: 1
world: {type: robot, max-steps: 8000}
training: {generator: prim, size: 6x6, count: 100, endpoints: diagonal}
architecture: neat
objective: hybrid
algorithm: {type: rt-neat, population: 100}
