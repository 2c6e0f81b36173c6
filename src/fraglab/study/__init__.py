"""The framework of a study: conditions, recipes, trials, the registry, verdicts and variants."""
