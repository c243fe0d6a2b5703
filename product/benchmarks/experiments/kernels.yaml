# Every vector kernel, for long enough that the JIT compiler reaches it.
name: kernels
repetitions: 1
budget: {simulations: 60000}
variants:
  feed-forward: {algorithm.replacement: best-niche}
  recurrent: {architecture: {type: recurrent, activation: tanh}, algorithm: cma-es}
  decision-tree: {architecture: decision-tree}
  neat: {architecture: neat, algorithm: neat}
  robot:
    budget: {simulations: 3000}
    world: {type: robot, max-steps: 2000}
    architecture: neat
    objective: hybrid
    algorithm: rt-neat
