"""The daily packs: when they run, how they are made, and how they are kept ready."""
