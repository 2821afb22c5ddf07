"""The daily packs: how they are made, and how they are kept ready."""
