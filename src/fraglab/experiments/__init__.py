"""One folder an experiment. `registry` lists them, and docs/architecture.md explains them."""
