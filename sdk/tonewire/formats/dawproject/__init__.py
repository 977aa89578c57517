"""A score as a DAWproject, with a Grid preset for each track."""
