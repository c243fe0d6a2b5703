# Figure 3.18 and Table 3.1: the best networks and decision trees, against the wall follower.
name: thesis/final
seed: 1
repetitions: 15
budget: {simulations: 300000}

world: {type: grid, max-steps: 200}
training: {generator: kruskal, size: 10x10, count: 3, regenerate: true}
architecture: {type: feed-forward, hidden: [4]}
algorithm:
  type: genetic
  population: 50
  selection: sus
  crossover: {type: neuron, probability: 0.5}
  mutation: {type: multi-neuron, probability: 1, sd: 0.5, proportion: 0.6}
  replacement: {type: best-niche, radius: 0.5, leaders: 2}

tests:
  kruskal-10: {generator: kruskal, size: 10x10, count: 1000}
  kruskal-20: {generator: kruskal, size: 20x20, count: 1000, max-steps: 800, along-the-way: true}
  dfs-20: {generator: dfs, size: 20x20, count: 1000, max-steps: 800}

variants:
  regenerated: {}
  # Three mazes are few to choose a champion on. This spends 5,000 simulations of the budget on a better choice.
  regenerated-selected:
    selection: {generator: kruskal, size: 10x10, count: 100}
  ten-fixed:
    training: {type: maze-set, files: ["clew:thesis/mazes/ten-kruskal"]}
  recurrent:
    budget.simulations: 150000
    architecture: {type: recurrent, hidden: [4], activation: tanh}
    algorithm: {type: cma-es, initialization: normal, warm-start: {samples: 5000}}
  decision-tree:
    architecture: {type: decision-tree, max-depth: 8}
    algorithm:
      type: genetic
      population: 100
      selection: sus
      crossover: {type: subtree, probability: 0.5}
      mutation: {type: tree, probability: 1}
      replacement: best-of-all
