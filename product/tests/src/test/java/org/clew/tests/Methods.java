package org.clew.tests;

/** A small experiment with every algorithm, and everything that has state of its own. */
public final class Methods {
    public static final String ALL = """
        name: methods
        repetitions: 2
        budget: {evaluations: 900}
        world: {max-steps: 60}
        training: {size: 5x5}
        tests: {unseen: {size: 6x6, count: 20, along-the-way: true}}
        variants:
          genetic: {algorithm.population: 30}
          regenerated: {algorithm.population: 21, training.regenerate: true, selection: {size: 5x5, count: 4}}
          recurrent: {algorithm.population: 30, architecture: {type: recurrent, activation: tanh}, training.redraw: true}
          cma-es: {algorithm: {type: cma-es, warm-start: {samples: 100}}}
          es:
            algorithm: {type: es, pairs: 5, symmetric: true, race: {starts: 3, round: 6}}
            objective: steps-to-goal
            training: {type: curriculum, pass: 0.1, stages: [{size: 3x3}, {type: mixture, keep-failed: 2, sources: [{size: 5x5}]}]}
          trees: {algorithm.population: 30, architecture: decision-tree}
          memetic:
            algorithm:
              population: 10
              initialization: {type: pretrained, networks: 2, epochs: 1, lessons: &lessons {count: 2, simulations: 900, walks: {count: 6}}}
              mutation: {type: learning, lessons: *lessons}
          elites: {algorithm: {type: map-elites, population: 30, across: {descriptor: end-x}, crossover: uniform}}
          changing-elites: {algorithm: {type: map-elites, population: 20}, architecture: decision-tree, training.regenerate: true}
          neat: {architecture: neat, algorithm: {type: neat, population: 40}}
          novelty: {algorithm.population: 30, objective: novelty}
          rt-neat: {world: {type: robot, max-steps: 200}, architecture: neat, objective: hybrid, algorithm: {type: rt-neat, population: 40}}
        """;

    private Methods() {}
}
