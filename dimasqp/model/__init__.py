"""All that travels with a checkpoint. These files import only each other, torch, transformers and the stdlib."""

import transformers  # noqa: F401  # runs the package's registration before any sibling is half imported
