# In a maze whose way out leads away from the goal, does novelty beat striving for the goal?
name: robot/deceptive
seed: 1
repetitions: 20
budget: {evaluations: 250000, stop-when-solved: true}

# Lehman and Stanley's robot. Its behaviour is where it ends.
world: {type: robot, drive: momentum, max-steps: 400, samples: 1}
# For another maze: clew run robot/deceptive --set training.files=[my-maze.txt]
training: {files: ["clew:robot/trap.txt"]}
architecture: neat
algorithm: rt-neat

variants:
  novelty: {objective: novelty}
  fitness: {objective: goal-distance}
