"""All that travels with a checkpoint. These files import only each other, transformers, and what it requires."""
