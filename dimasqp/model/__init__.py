"""All that travels with a checkpoint. These files import only each other, torch, transformers and the stdlib."""
