package org.clew.engine.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Locations;
import org.clew.engine.binding.Spot;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;

/**
 * Reads experiments and finds every fault that can be found before they run.
 *
 * @param notes hears of what is worth telling but is no error
 */
public record ExperimentReader(Catalog catalog, ShippedExperiments shipped, Consumer<String> notes) {

    /**
     * Reads a file with some changes made to it first.
     *
     * @throws BadInputException naming the file, the line and the mend
     */
    public Experiment read(ExperimentFile file, List<Change> changes) {
        Node.Mapping document = document(file, changes);
        String name = text(document, "name", file.name());
        List<Combination> combinations = Combination.all(document);
        Binder binder = new Binder(catalog, new Locations(file.folder(), shipped.folder()), notes);
        Configurator configurator = new Configurator(name, binder, notes);
        List<Configuration> configurations = new ArrayList<>();
        long runs = 0;
        for (Combination combination : combinations) {
            try {
                Node.Mapping own = combination.applyTo(document.without(Experiment.OWN_KEYS));
                refuseUnknownKeys(own);
                configurations.add(configurator.configure(combination, own));
            } catch (BadInputException e) {
                throw configurations.isEmpty()
                        ? e
                        : new BadInputException(
                                e.getMessage() + " (In configuration " + Names.quote(combination.name()) + ".)", e);
            }
            runs += configurations.getLast().manifest().repetitions();
            if (runs > Experiment.MAX_RUNS) {
                throw document.get("repetitions")
                        .place()
                        .error("the experiment has more than the limit of " + Experiment.MAX_RUNS
                                + " runs. Use fewer repetitions or configurations.");
            }
        }
        return new Experiment(
                name,
                text(document, "description", file.source().equals(file.name()) ? file.headline() : ""),
                configurations);
    }

    private static Node.Mapping document(ExperimentFile file, List<Change> changes) {
        Node root = Documents.parse(file.content(), file.source());
        if (!(root instanceof Node.Mapping document)) {
            throw root.place()
                    .error("this is not an experiment, which is a map of keys such as 'algorithm'. 'clew experiments"
                            + " quickstart' prints one.");
        }
        Binder.checkFormat(document);
        for (Change change : changes) {
            document = change.applyTo(document);
        }
        return document;
    }

    private static void refuseUnknownKeys(Node.Mapping document) {
        List<String> keys = Stream.concat(
                        Recipe.DECLARATION.keyed().stream().map(Parameter::key), Experiment.OWN_KEYS.stream())
                .toList();
        Binder.refuseOtherKeys(document.without(keys), keys, new Spot(document.place(), ""));
    }

    private static String text(Node.Mapping document, String key, String otherwise) {
        return switch (document.get(key)) {
            case Node.Scalar scalar
            when !scalar.text().isBlank() -> scalar.text().strip();
            case Node.Scalar _, Node.Absent _ -> otherwise;
            case Node other -> throw other.place().error(key + ": must be text. Put it in quotes.");
        };
    }
}
