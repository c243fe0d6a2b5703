# Figures 3.6 and 3.7: three new mazes in every generation, against three and ten fixed ones.
name: thesis/regenerated
seed: 1
repetitions: 15
budget: {simulations: 300000}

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
  kruskal-20: {generator: kruskal, size: 20x20, count: 1000, max-steps: 800}
  dfs-20: {generator: dfs, size: 20x20, count: 1000, max-steps: 800}

variants:
  small-regenerated:
    training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
  small-three-fixed:
    training: {files: ["clew:thesis/mazes/three-kruskal"]}
  small-ten-fixed:
    training: {files: ["clew:thesis/mazes/ten-kruskal"]}
  big-regenerated:
    training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
    architecture.hidden: [5, 4]
  big-three-fixed:
    training: {files: ["clew:thesis/mazes/three-kruskal"]}
    architecture.hidden: [5, 4]
  big-ten-fixed:
    training: {files: ["clew:thesis/mazes/ten-kruskal"]}
    architecture.hidden: [5, 4]
