package org.clew.engine.runner;

import java.util.List;
import java.util.stream.Collectors;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.PluginInfo;

/** A user's plugin broke its contract. The message names it and the mend. */
final class PluginFault extends RuntimeException {
    PluginFault(List<PluginInfo> suspects, String fault) {
        super(names(suspects) + " " + fault);
    }

    static String names(List<PluginInfo> suspects) {
        return suspects.stream().map(Culprit::name).collect(Collectors.joining(" or "));
    }
}
