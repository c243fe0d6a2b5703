package org.clew.engine.experiment;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.Maze;
import org.clew.api.search.Constrained;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.World;
import org.clew.engine.binding.Assembly;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Input;
import org.clew.engine.binding.Setting;
import org.clew.engine.binding.Spot;
import org.clew.engine.catalog.Names;
import org.clew.engine.document.Node;
import org.clew.engine.document.Place;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Format;
import org.clew.engine.store.Manifest;

/** Turns the settings of one experiment into configurations. Mazes that they share are drawn once. */
final class Configurator {
    private final String experiment;
    private final Binder binder;
    private final Consumer<String> notes;
    private final Set<String> noted = new HashSet<>();
    private final Map<String, Drawn> drawn = new HashMap<>();

    private record Drawn(List<Maze> mazes, String digest) {}

    Configurator(String experiment, Binder binder, Consumer<String> notes) {
        this.binder = binder;
        this.experiment = experiment;
        this.notes = notes;
    }

    Configuration configure(Combination combination, Node.Mapping document) {
        Setting.Group settings = binder.experiment(Recipe.DECLARATION, document);
        Assembly assembly = new Assembly();
        Recipe recipe = assembly.build(settings, Recipe.class);
        checkPairings(recipe, settings, assembly);

        Drawn training = draw(
                "training",
                settings.get("training"),
                recipe,
                () -> recipe.training().first(recipe.sharedMazeRandom(), recipe.ownMazeRandom(1)));
        List<Maze> selection = recipe.selection()
                .map(set -> draw(
                                "selection",
                                settings.get("selection"),
                                recipe,
                                () -> set.source().draw(set.count(), Rng.of(recipe.seed(), "selection")))
                        .mazes())
                .orElse(List.of());
        List<TestSet> tests = new ArrayList<>();
        List<Manifest.TestSet> keys = new ArrayList<>();
        ((Setting.Named) settings.get("tests")).byName().forEach((name, setting) -> {
            Recipe.TestMazes set = requireNonNull(recipe.tests().get(name));
            Drawn test = draw("test", setting, recipe, () -> set.draw(recipe.seed()));
            int maxSteps = set.maxSteps().orElse(recipe.world().maxSteps());
            noteOverlap(name, training, test);
            spot(setting).check(() -> set.baselines().forEach(baseline -> Controller.of(recipe.world(), baseline)));
            tests.add(new TestSet(name, test.mazes(), maxSteps, set.alongTheWay()));
            keys.add(new Manifest.TestSet(
                    name, key(test, maxSteps, settings), test.mazes().size(), maxSteps));
        });

        Identity identity = new Identity(settings, training.digest(), binder);
        Manifest manifest = new Manifest(
                Format.CURRENT,
                experiment,
                combination.name(),
                combination.variant(),
                combination.sweep(),
                identity.hash(),
                recipe.repetitions(),
                recipe.budget(),
                recipe.objective().direction(),
                recipe.training().changes(),
                recipe.world().baseline(),
                keys,
                versions(assembly),
                settings.json());
        Baseline baseline = binder.plugin(
                Baseline.class,
                recipe.world().baseline(),
                spot(settings.get("world")).place());
        return new Configuration(manifest, identity, settings, tests, selection, baseline);
    }

    /** The world is part of a test set's key, since a step means something else in another. */
    private static String key(Drawn test, int maxSteps, Setting.Group settings) {
        String world = ((Setting.Use) settings.get("world")).plugin().id();
        return new Digest().add(test.digest()).add(maxSteps + world).finish();
    }

    @SuppressWarnings("unchecked")
    private static void checkPairings(Recipe recipe, Setting.Group settings, Assembly assembly) {
        Model<Genome> model = spot(settings.get("architecture")).blame(recipe::model);
        for (Assembly.Product product : assembly.products()) {
            if (product.instance() instanceof Constrained<?> constrained) {
                spot(product.use()).check(() -> ((Constrained<Genome>) constrained).check(model));
            }
        }
        if (recipe.budget().stopWhenSolved() && recipe.training().changes()) {
            throw spot(settings.get("budget"))
                    .error("stop-when-solved needs fixed training mazes, since solving changing ones may be luck."
                            + " Leave it out, or fix the mazes.");
        }
    }

    private Drawn draw(String purpose, Setting setting, Recipe recipe, Supplier<List<Maze>> source) {
        Spot spot = spot(setting);
        Drawn set = drawn.computeIfAbsent(purpose + setting.digest(), _ -> {
            List<Maze> mazes = spot.blame(source);
            return new Drawn(mazes, new Digest().add(mazes).finish());
        });
        for (Input input : setting.inputs()) {
            for (Input.Item item : input.items()) {
                if (item.value() instanceof Maze maze) {
                    spot.check(() -> checkFile(item.file(), maze, recipe.world(), purpose));
                }
            }
        }
        spot.check(() -> recipe.world().check(set.mazes().getFirst()));
        return set;
    }

    private void checkFile(Path file, Maze maze, World world, String purpose) {
        new Spot(new Place(file.toString(), 0), "").check(() -> world.check(maze));
        if (maze.isSolvable()) {
            return;
        }
        if (!purpose.equals("test")) {
            throw new BadInputException(file
                    + " has no way from the start to the goal, so no agent can be scored on it. Mend it or"
                    + " leave it out.");
        }
        if (noted.add(file.toString())) {
            notes.accept(file + " has no way from the start to the goal, and counts as unsolved.");
        }
    }

    private void noteOverlap(String name, Drawn training, Drawn test) {
        if (noted.add(name + training.digest())) {
            long shared = test.mazes().stream()
                    .filter(new HashSet<>(training.mazes())::contains)
                    .count();
            if (shared > 0) {
                notes.accept("The test set " + Names.quote(name) + " shares " + shared
                        + " of its mazes with the training set, so it does not measure generalisation alone.");
            }
        }
    }

    private static Map<String, String> versions(Assembly assembly) {
        Map<String, String> versions = new TreeMap<>();
        assembly.products().stream()
                .map(product -> product.use().plugin())
                .forEach(plugin -> versions.put(
                        plugin.kind() + "/" + plugin.id(), plugin.origin().version()));
        return versions;
    }

    private static Spot spot(Setting setting) {
        return setting instanceof Setting.Group group
                ? group.spot()
                : spot(setting.children().getFirst());
    }
}
