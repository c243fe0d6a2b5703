# Two runs of usual size, and each with ten times of one thing. A larger population breeds as many generations.
name: growth
repetitions: 1
budget: {evaluations: 100000}
training: {size: 10x10, count: 3}
algorithm: {type: genetic, population: 100, replacement: best-niche}

variants:
  grid: {}
  grid-population: {algorithm.population: 1000, budget.evaluations: 1000000}
  grid-mazes: {training.count: 30}
  grid-area: {training.size: 32x32, world.max-steps: 2000}
  grid-budget: {budget.evaluations: 1000000}
  novelty:
    budget: {evaluations: 10000}
    world: {type: robot, drive: momentum, max-steps: 400, samples: 1}
    training: {type: maze-set, files: ["clew:robot/trap.txt"]}
    architecture: neat
    objective: novelty
    algorithm: {type: rt-neat, population: 100}
  novelty-budget:
    budget: {evaluations: 100000}
    world: {type: robot, drive: momentum, max-steps: 400, samples: 1}
    training: {type: maze-set, files: ["clew:robot/trap.txt"]}
    architecture: neat
    objective: novelty
    algorithm: {type: rt-neat, population: 100}
  novelty-population:
    budget: {evaluations: 100000}
    world: {type: robot, drive: momentum, max-steps: 400, samples: 1}
    training: {type: maze-set, files: ["clew:robot/trap.txt"]}
    architecture: neat
    objective: novelty
    algorithm: {type: rt-neat, population: 1000}
