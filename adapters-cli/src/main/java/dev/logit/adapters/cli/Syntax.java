package dev.logit.adapters.cli;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * How a command is called. The parser, the help, shell completion and the command reference are all made from this. It
 * is plain data because reading annotations would add noticeably to a small job.
 *
 * @param synopsis the usual form, after the command's name
 */
record Syntax(
        String name,
        String purpose,
        String synopsis,
        List<Operand> operands,
        List<Section> sections,
        List<String> examples) {

    /** An argument that is known by its position. */
    record Operand(String label, boolean required, String description) {}

    /** Options that belong together. */
    record Section(String heading, List<Flag> flags) {
        static Section of(String heading, Flag... flags) {
            return new Section(heading, List.of(flags));
        }
    }

    String usage() {
        return ("logit " + name + " " + synopsis).strip();
    }

    List<Flag> flags() {
        List<Flag> flags = new ArrayList<>();
        for (Section section : sections) {
            flags.addAll(section.flags());
        }
        return flags;
    }

    /** A surplus argument is counted and not shown, since it may be a password. */
    void checkOperands(List<String> given) {
        if (given.size() > operands.size()) {
            throw misuse("%s takes %s but was given %s. Quote names with spaces, and join lists with commas."
                    .formatted(name, Wording.count(operands.size(), "argument"), given.size()));
        }
        if (given.size() < operands.size() && operands.get(given.size()).required()) {
            throw misuse(name + " needs " + operands.get(given.size()).label() + ".");
        }
    }

    /** An error that also shows the right form. */
    LogitException misuse(String problem) {
        return LogitException.usage(problem + "\nUsage: " + usage() + "\n'logit " + name + " --help' has examples.");
    }
}
