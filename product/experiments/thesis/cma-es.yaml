# Figures 3.12 to 3.14: CMA-ES against the genetic algorithm, on fixed and on regenerated mazes.
name: thesis/cma-es
seed: 1
repetitions: 15
budget: {evaluations: 100000}

world: {type: grid, max-steps: 200}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  population: 100
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1, sd: 0.5, proportion: 0.6}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000}
  dfs-10: {generator: dfs, size: 10x10, count: 1000}

variants:
  genetic-fixed:
    training: {files: ["clew:thesis/mazes/three-kruskal"]}
  cma-es-fixed:
    training: {files: ["clew:thesis/mazes/three-kruskal"]}
    algorithm: {type: cma-es, warm-start: {samples: 5000}, restarts: false}
  genetic-regenerated:
    training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
  cma-es-regenerated:
    training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
    algorithm: {type: cma-es, warm-start: {samples: 5000}, restarts: false}
