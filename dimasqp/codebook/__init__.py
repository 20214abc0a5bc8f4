"""Filing opinions under categories and themes, and finding the themes. It all works on the opinions' vectors."""
