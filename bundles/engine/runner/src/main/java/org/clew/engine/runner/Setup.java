package org.clew.engine.runner;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.world.Rules;
import org.clew.engine.binding.Assembly;
import org.clew.engine.experiment.Recipe;

/** One fresh set of a configuration's plugins, with what they share with other runs. */
final class Setup {
    final Recipe recipe;
    final Model<Genome> model;
    final Simulators<Genome> simulators;
    final Job job;
    final NanChecks checks;
    final List<Assembly.Product> products;

    /** The simulations of each piece of shared work that has been used. */
    final SortedMap<String, Long> prepared = new TreeMap<>();

    Setup(Job job) {
        this.job = job;
        checks = new NanChecks(job.usersPlugins());
        Assembly assembly = new Assembly();
        recipe = job.configuration().assemble(assembly);
        products = assembly.products();
        model = recipe.model();
        Rules rules = new Rules(
                recipe.world().maxSteps(),
                recipe.objective().needsBehaviour() || recipe.algorithm().needsBehaviour());
        simulators = new Simulators<>(recipe.world(), model, rules, job.shared().crew());
    }

    /** The products of some type, by their paths in the experiment. */
    <T> SequencedMap<String, T> products(Class<T> type) {
        SequencedMap<String, T> found = new LinkedHashMap<>();
        for (Assembly.Product product : products) {
            if (type.isInstance(product.instance())) {
                String path = product.use().parameters().spot().path();
                // The plugins of a list have one path.
                found.put(found.containsKey(path) ? path + "#" + found.size() : path, type.cast(product.instance()));
            }
        }
        return found;
    }
}
