"""What the command line writes: dice, chances, progress and refusals."""
