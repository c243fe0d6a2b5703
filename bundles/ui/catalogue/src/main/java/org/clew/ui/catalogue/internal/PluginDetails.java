package org.clew.ui.catalogue.internal;

import java.util.Optional;
import org.clew.api.genome.Genome;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Fonts;
import org.clew.ui.widgets.ScrolledPage;
import org.clew.ui.widgets.Texts;
import org.eclipse.swt.widgets.Composite;

/** All that a plugin declares. */
final class PluginDetails {
    private final ScrolledPage page;
    private final Site site;

    PluginDetails(Composite parent, Site site) {
        this.site = site;
        page = new ScrolledPage(parent, 10);
        page.control().setBackground(site.palette().surface());
        page.content().setBackground(site.palette().surface());
        show(Optional.empty());
    }

    void show(Optional<PluginInfo> selected) {
        page.clear();
        selected.ifPresentOrElse(
                this::describe,
                () -> note("Select a plugin to read about it. Drag it onto a stage of the experiment to use it."));
        page.reflow();
    }

    private void describe(PluginInfo plugin) {
        Controls.paragraph(page.content(), plugin.id()).setFont(Fonts.heading());
        note(Texts.title(plugin.kind())
                + (plugin.genome() == Genome.class ? "" : " for " + Catalog.describe(plugin.genome()))
                + (plugin.about().isDefault() ? ", a default" : ""));
        Controls.paragraph(page.content(), plugin.about().summary());
        parameters(plugin.parameters(), "");
        Controls.rule(page.content(), site.palette());
        if (!plugin.about().source().isEmpty()) {
            note("Source: " + plugin.about().source());
        }
        note("Bundle: " + plugin.origin().bundle() + " " + plugin.origin().version());
    }

    private void parameters(ValueType.Group group, String prefix) {
        for (Parameter parameter : group.keyed()) {
            Controls.paragraph(page.content(), prefix + parameter.key()).setFont(Fonts.bold());
            String fallback = parameter.defaultValue().isEmpty() ? "" : "; default " + parameter.defaultValue();
            note(parameter.meaning() + " " + Texts.sentence(parameter.type().describe()) + fallback + ".");
            if (parameter.type() instanceof ValueType.Group inner) {
                parameters(inner, prefix + parameter.key() + ".");
            }
        }
    }

    private void note(String text) {
        Controls.note(page.content(), text, site.palette());
    }
}
